"""The Practice page: the team's own mistakes as puzzles."""

import polars as pl
import streamlit as st
from shell.engine import wait_for_engine
from shell.library import cached_by_revision, open_library
from shell.navigation import turn_url
from shell.text import empty_state

from hanabi_logs.library import Library
from hanabi_logs.views.board import stored
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.drill import Drill
from hanabi_logs.views.board.ledger import kind_title
from hanabi_logs.views.board.practice import answer_to, puzzle_of
from hanabi_logs.views.board.requests import Attempt, NextPuzzle

latest_mistakes = cached_by_revision(stored.latest_mistakes)


def narrowed(mistakes: pl.DataFrame) -> pl.DataFrame:
    for column, everything, words in (
        ("player", "Every player", str),
        ("kind", "Every kind", kind_title),
    ):
        chosen = st.selectbox(
            column.title(),
            mistakes[column].unique().sort().to_list(),
            index=None,
            placeholder=everything,
            format_func=words,
            label_visibility="collapsed",
            width=172,
        )
        if chosen is not None:
            mistakes = mistakes.filter(pl.col(column) == chosen)
    return mistakes


def practise(library: Library, drill: Drill, mistakes: pl.DataFrame) -> None:
    request = take_request("practice")
    if isinstance(request, NextPuzzle) and request.puzzle == drill.number:
        drill.move_on()
    place = drill.pick(mistakes)
    if place is None:
        empty_state("That was the last puzzle", "Go through them again, or add more games.")
        st.button("Start again", on_click=st.session_state.pop, args=["drill"])
        return
    wait_for_engine()
    mistake = stored.mistake_in(library, place)
    if isinstance(request, Attempt) and request.puzzle == drill.number and drill.answer is None:
        drill.record(answer_to(mistake, request.move, stored.settings_of(library, place.game_id)))
    show_board(
        "practice",
        number=drill.number,
        puzzle=puzzle_of(mistake),
        answer=drill.answer,
        url=turn_url(place.game_id, place.turn) if drill.answer else None,
    )


library = open_library()
mistakes = latest_mistakes(library)
heading = st.container(horizontal=True, vertical_alignment="center")
heading.title("Practice")
if mistakes.is_empty():
    advice = "Each mistake that a review finds in your games becomes a puzzle here."
    empty_state("No puzzles yet", advice, page="games")
else:
    drill = st.session_state.setdefault("drill", Drill())
    with heading:
        tally = st.empty()
        mistakes = narrowed(mistakes)
    practise(library, drill, mistakes)
    tally.caption(drill.tally(mistakes), text_alignment="right")
