"""The Night page: an evening's games, or any others, on one screen for the team to talk over."""

import polars as pl
import streamlit as st
from night_page.choosing import ask_games
from night_page.fetching import offer_fetch, open_fetched
from shell.engine import wait_for_engine
from shell.jargon import explain_jargon
from shell.library import cached_by_revision, is_read_only, open_library
from shell.navigation import practice_url, turn_url
from shell.text import empty_state
from shell.updating import offer_update

from hanabi_logs.library import Library
from hanabi_logs.stats.night import MAX_GAMES
from hanabi_logs.views.night import Night, chat_text, night_file, night_html, night_of, night_styles
from hanabi_logs.views.night.story import Lesson, Spot


@cached_by_revision
def _night(library: Library, game_ids: tuple[str, ...], total: int, _games: pl.DataFrame) -> Night:
    """The ids of the latest games and the total stand for `_games`, which would be slow to hash."""
    return night_of(library, _games)


def _review_url(spot: Spot) -> str:
    return turn_url(spot.game.game_id, spot.turn)


def _practice_url(lesson: Lesson) -> str:
    return practice_url(player=lesson.player, kind=lesson.kind)


def _offer_copies(night: Night) -> None:
    st.download_button(
        "Save as HTML",
        night_file(night),
        file_name="hanabi-night.html",
        mime="text/html",
        icon=":material/download:",
        on_click="ignore",
    )
    with st.popover("Text for a chat", icon=":material/content_copy:"):
        st.code(chat_text(night), language=None, wrap_lines=True, height=360)


def _show(library: Library) -> None:
    bar = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    games = ask_games(library, bar)
    if games.is_empty():
        empty_state("No game matches", "Take a filter away, or choose another evening.")
        return
    game_ids = tuple(games["game_id"].tail(MAX_GAMES))
    with st.container():
        offer_update(library.outdated(game_ids))
    wait_for_engine()
    night = _night(library, game_ids, len(games), games)
    with bar:
        _offer_copies(night)
    st.html(f"<style>{night_styles()}</style>")
    st.html(night_html(night, _review_url, _practice_url))
    ours = ".hl-moment :is(h4, p), .hl-lessons, .hl-plays"
    explain_jargon(library, ours, but="a, .hl-comment, .hl-position")


library = open_library()
heading = st.container(horizontal=True, vertical_alignment="center")
heading.title("Night")
if not is_read_only():
    open_fetched(library)
    offer_fetch(library, heading)
if library.num_games:
    _show(library)
else:
    empty_state(
        "No games to talk over yet",
        "After an evening's play, this page shows the results, the moments most worth discussing, "
        "one thing for each player to work on, and the best plays.",
        page="games",
    )
