"""Which games the night is about: an evening, all that match the filters, or some by their ids."""

from dataclasses import replace

import polars as pl
from shell.address import kept, pin, value_of, values_of
from shell.filters import all_games, ask_filter
from shell.library import cached_by_revision
from shell.text import plain
from streamlit.delta_generator import DeltaGenerator

from hanabi_logs.library import Library
from hanabi_logs.stats import GameFilter
from hanabi_logs.stats.night import evenings, with_evenings
from hanabi_logs.views.team_words import Row
from hanabi_logs.wording import counted, listed

_ALL, _PICKED = "all", "picked"
_MAX_EVENINGS = 60  # the dates find earlier ones


@cached_by_revision
def matching(library: Library, wanted: GameFilter) -> pl.DataFrame:
    """The games that pass, each with its evening. Of the players asked for, most are enough."""
    return with_evenings(replace(wanted, as_team=True).apply(all_games(library)))


def ask_games(library: Library, bar: DeltaGenerator) -> pl.DataFrame:
    """The menu of evenings, the filters and a word on those that are set go into `bar`."""
    menu, filters = bar.empty(), bar.empty()
    with filters.popover("Filters", icon=":material/filter_list:", key="night-filters"):
        wanted = ask_filter(library, resets=("evening", "game"))
    games, picked_ids = matching(library, wanted), values_of("game", str)
    picked = games.filter(pl.col("game_id").is_in(picked_ids))
    labels = {_PICKED: f"{counted(len(picked), 'game')} picked"} if picked_ids else {}
    asked = value_of("evening", str, None)
    # An evening goes by its first game, and an earlier one may have been added since.
    asked = next(iter(games.filter(game_id=pl.lit(asked, pl.String))["evening"]), asked)
    offered = evenings(games).filter(
        (pl.int_range(pl.len()) < _MAX_EVENINGS) | (pl.col("evening") == pl.lit(asked))
    )
    labels |= {row["evening"]: _label(row) for row in offered.iter_rows(named=True)}
    labels[_ALL] = f"All {counted(len(games), 'game')}"
    # Whoever asks for some dates, a tag or some words means all the games that have them.
    is_selection = wanted.since or wanted.until or wanted.tags or wanted.search
    chosen = asked or (_ALL if is_selection and not picked_ids else next(iter(labels)))
    labels.setdefault(chosen, "An evening that is not here")
    menu.selectbox(
        "Evening",
        list(labels),
        format_func=labels.__getitem__,
        label_visibility="collapsed",
        width=290,
        **kept("evening", chosen),
    )
    if chosen not in (_ALL, _PICKED):
        pin("evening", chosen)
    if wanted != GameFilter():
        bar.caption(plain(f"Only games with: {_filter_text(wanted)}."))
    return {_ALL: games, _PICKED: picked}.get(chosen, games.filter(evening=pl.lit(chosen)))


def _filter_text(wanted: GameFilter) -> str:
    """The filters lie behind a button, so the page must say that some are set."""
    parts = (
        wanted.players and "most of " * (len(wanted.players) > 2) + listed(wanted.players),
        " or ".join(f'the tag "{tag}"' for tag in wanted.tags),
        " or ".join(wanted.variants),
        " or ".join(f"{size} players" for size in wanted.sizes),
        wanted.search and f'the words "{wanted.search}"',
        f"a date from {wanted.since}" if wanted.since else "",
        f"a date up to {wanted.until}" if wanted.until else "",
    )
    return ", ".join(part for part in parts if part)


def _label(evening: Row) -> str:
    began = evening["began"]
    start = f"{began:%d %b %Y, %H:%M}" if began else f"No date, from {evening['title']}"
    return f"{start}: {counted(evening['games'], 'game')}"
