"""The list of games, a page at a time."""

from math import ceil

import polars as pl
import streamlit as st
from markupsafe import Markup
from shell.address import kept, kept_choice, value_of
from shell.filters import all_games, ask_filter
from shell.library import is_read_only
from shell.navigation import link_to_night, turn_url
from shell.text import empty_state, plain, show_html

from games_page.editing import confirm_deleting, edit_game, edit_tags, review_again
from games_page.ticks import show_tick, ticked_among, untick_all
from hanabi_logs.library import Library
from hanabi_logs.rules import End
from hanabi_logs.stats.night import MAX_GAMES
from hanabi_logs.views.team_words import Row, ending_text
from hanabi_logs.wording import counted

_PER_PAGE = 15
_SHORTFALL = pl.col("perfect_score") - pl.col("score")
# Each is an ascending sort of the catalogue, read from its end: ties go to the latest game.
_ORDERS = {
    "Last added": pl.col("import_order"),
    "Last played": pl.int_range(pl.len()),
    "Best score": -_SHORTFALL,
    "Worst score": _SHORTFALL,
}
_GAME = """
<a class="hl-game" href="{url}">
  <span class="hl-score {grade}"><b>{score}</b>of {perfect}</span>
  <span>
    <b class="hl-title">{title}</b> {tags}<br>{players}<br><span class="hl-muted">{facts}</span>
  </span>
</a>
"""


def show_games(library: Library) -> None:
    games = ask_filter(library, resets=["page"]).apply(all_games(library))
    if games.is_empty():
        empty_state("No game matches", "Try fewer words, or take a filter away.")
        return
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.caption(counted(len(games), "game"), width="stretch")
        order = st.selectbox(
            "Order",
            list(_ORDERS),
            label_visibility="collapsed",
            width=150,
            **kept_choice("order", _ORDERS, resets=["page"]),
        )
        if not is_read_only():
            _offer_actions(library, games)
    rows = st.container(border=True, gap=None, key="panel-games")
    page = _ask_page(ceil(len(games) / _PER_PAGE))
    ranks = games.select(pl.arg_sort_by(_ORDERS[order], maintain_order=True).reverse()).to_series()
    with rows:
        for game in games[ranks.slice((page - 1) * _PER_PAGE, _PER_PAGE)].iter_rows(named=True):
            _show_game(library, game)


def _ask_page(pages: int) -> int:
    """A page past the end, as after a deletion, gives the last."""
    page = min(max(value_of("page", int, 1), 1), pages)
    return st.pagination(pages, **kept("page", page)) if pages > 1 else 1


def _offer_actions(library: Library, listed: pl.DataFrame) -> None:
    actions = {"Tag": edit_tags, "Review again": review_again, "Delete": confirm_deleting}
    ticked = ticked_among(all_games(library))
    games, label = listed, f"Change all {len(listed):,}"
    if not ticked.is_empty():
        games, label = ticked, f"Change {len(ticked):,} ticked"
    if hidden := len(ticked) - len(ticked_among(listed)):
        label += f" ({hidden:,} outside the filters)"
    if action := st.menu_button(label, list(actions), key="games-actions"):
        actions[action](library, games)
    if 0 < len(ticked) <= MAX_GAMES:
        link_to_night(ticked["game_id"])
    if not ticked.is_empty():
        st.button("Untick all", type="tertiary", on_click=untick_all)


def _show_game(library: Library, game: Row) -> None:
    key, title = game["game_id"], plain(game["title"])
    with st.container(horizontal=True, wrap=False, vertical_alignment="center", key=f"game-{key}"):
        if not is_read_only():
            show_tick(key, f"Tick {title}")
        show_html(
            _GAME,
            url=turn_url(key),
            grade=_grade(game),
            score=game["score"],
            perfect=game["perfect_score"],
            title=game["title"],
            tags=Markup(" ").join(
                map(Markup('<span class="hl-tag">{}</span>').format, game["tags"])
            ),
            players=", ".join(game["players"]),
            facts=" · ".join(filter(None, _facts(game))),
        )
        if not is_read_only() and st.button("Edit", key=f"edit-{key}", type="tertiary"):
            edit_game(library, game)


def _grade(game: Row) -> str:
    if game["score"] == game["perfect_score"]:
        return "hl-perfect"
    return "" if game["end"] == End.NORMAL.word else "hl-lost"


def _facts(game: Row) -> list[str | None]:
    return [
        game["played_at"] and f"{game['played_at']:%d %b %Y}",
        game["variant"],
        counted(game["turns"], "turn"),
        ending_text(game),
        "quick import" if game["quick"] else f"conventions: {game['conventions']}",
    ]
