"""The library's catalogue, and the widgets that narrow it."""

from collections.abc import Collection, Iterator
from datetime import date
from typing import Any, NamedTuple

import polars as pl
import streamlit as st

from hanabi_logs.library import Library
from hanabi_logs.rules.options import MAX_PLAYERS, MIN_PLAYERS
from hanabi_logs.stats import GameFilter, catalogue, values_in
from hanabi_logs.views.team_words import undated_text
from shell.address import kept, value_of, values_of
from shell.library import cached_by_revision
from shell.text import plain

# A menu of every name in a researcher's library would stall the browser. The search finds the rest.
_MAX_CHOICES = 1_000
_DAYS = date(2000, 1, 1), date(2099, 12, 31)  # that the calendars offer


class _Menu(NamedTuple):
    label: str
    noun: str
    name: str  # in the address
    field: str  # of `GameFilter`
    column: str  # of the catalogue


_MENUS = (
    _Menu("Players", "player", name="player", field="players", column="players"),
    _Menu("Tags", "tag", name="tag", field="tags", column="tags"),
    _Menu("Variants", "variant", name="variant", field="variants", column="variant"),
    _Menu("Team sizes", "team size", name="size", field="sizes", column="num_players"),
)


@cached_by_revision
def all_games(library: Library) -> pl.DataFrame:
    return catalogue(library)


@cached_by_revision
def choices(library: Library, column: str) -> list[Any]:
    """The commonest values of a column of the catalogue, in order."""
    values = values_in(all_games(library), column)["value"].head(_MAX_CHOICES)
    return sorted(values, key=lambda value: str(value).casefold())


def ask_filter(library: Library, *, resets: Collection[str] = ()) -> GameFilter:
    """The filter is kept in the page's address. A change drops the choices named in `resets`."""
    aliases = library.annotations.aliases()
    spellings = {tag.lower(): tag for tag in choices(library, "tags")}
    # Read before the grid is drawn, so that a word on a faulty address takes none of its cells.
    asked = GameFilter(
        search=value_of("search", str, ""),
        players=tuple(values_of("player", lambda name: aliases.get(name, name))),
        tags=tuple(values_of("tag", lambda tag: spellings.get(tag.lower(), tag))),
        variants=tuple(values_of("variant", str)),
        sizes=tuple(values_of("size", _size)),
        since=value_of("since", _day, None),
        until=value_of("until", _day, None),
    )
    grid = st.grid(7, min_column_width=140, gap="xsmall", vertical_alignment="bottom")
    grid.text_input(
        "Search",
        type="search",
        placeholder="Search",
        label_visibility="collapsed",
        **kept("search", asked.search, resets=resets),
    )
    for menu in _MENUS:
        chosen = getattr(asked, menu.field)
        grid.multiselect(
            menu.label,
            # A value that no game has any more stays chosen, or the filter would widen unasked.
            list(dict.fromkeys((*choices(library, menu.column), *chosen))),
            placeholder=f"Any {menu.noun}",
            label_visibility="collapsed",
            select_all=False,
            **kept(menu.name, list(chosen), resets=resets),
        )
    days = grid.cell(column_span=2).container(horizontal=True, wrap=False, gap="xsmall")
    for label, name, day in (("From", "since", asked.since), ("To", "until", asked.until)):
        days.date_input(label, None, *_DAYS, format="YYYY-MM-DD", **kept(name, day, resets=resets))
    if remarks := " ".join(_remarks(library, asked)):
        st.caption(plain(remarks))
    return asked


def _remarks(library: Library, asked: GameFilter) -> Iterator[str]:
    """Why a filter finds less than its reader may expect."""
    games = all_games(library)
    for menu in _MENUS:
        for value in getattr(asked, menu.field):
            if value in choices(library, menu.column):
                continue
            if value not in values_in(games, menu.column)["value"]:
                yield f'No game in the library has the {menu.noun} "{value}".'
    if asked.since and asked.until and asked.since > asked.until:
        yield "The first day is after the last."
    if undated := asked.undated_left_out(games):
        yield undated_text(undated)


def _size(text: str) -> int:
    if not MIN_PLAYERS <= int(text) <= MAX_PLAYERS:
        raise ValueError(text)
    return int(text)


def _day(text: str) -> date:
    day, (first, last) = date.fromisoformat(text), _DAYS
    return min(max(day, first), last)
