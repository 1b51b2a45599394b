"""The Record page: enter a game played with real cards, then save and review it."""

from datetime import date

import streamlit as st
from shell.engine import wait_for_engine
from shell.library import open_library
from shell.navigation import open_review
from shell.text import plain

from hanabi_logs.conventions import BUILT_IN
from hanabi_logs.review import Settings
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.record_sheet import sheet_of
from hanabi_logs.views.board.recording import Recording
from hanabi_logs.views.board.requests import Clicked, Named, Resume, Typed, Undo

VARIANTS = (
    "No Variant",
    "6 Suits",
    "Black (6 Suits)",
    "Rainbow (6 Suits)",
    "Black Powder (6 Suits)",
    "Rainbow & Black Powder (7 Suits)",
)
HOUSE_RULES = {
    "empty_clues": "A clue may touch no card",
    "discard_at_max_clues": "Discarding is allowed with all clue tokens",
    "keep_score_on_loss": "The score stands after a third strike",
    "all_or_nothing": "No final round: play on for the perfect score",
}


def set_up_table() -> None:
    st.title("Record")
    st.caption("Enter a game from a real table or Board Game Arena, by clicking or typing.")
    with st.form("table", width=640):
        names = st.text_input(
            "Players, starting with whoever moves first", placeholder="Alice, Bob"
        )
        variant = st.selectbox("Variant (or type any other)", VARIANTS, accept_new_options=True)
        white = st.checkbox("The fifth suit is white, as in the printed game", value=True)
        house_rules = [rule for rule, words in HOUSE_RULES.items() if st.checkbox(words)]
        if st.form_submit_button("Start", type="primary"):
            wait_for_engine()
            try:
                keep(Recording.start(names, variant, house_rules, white=white))
            except HanabiLogsError as error:
                st.error(plain(error))
    request = take_request("record")
    show_board("record")
    if isinstance(request, Resume):
        wait_for_engine()
        keep(Recording.of(request.text))


def keep(recording: Recording) -> None:
    st.session_state.recording = recording
    st.rerun()


def offer_text(recording: Recording) -> None:
    with st.popover("Edit as text", icon=":material/edit:"), st.form("text", border=False):
        text = st.text_area("The game so far", recording.text, height=320, width=520)
        if st.form_submit_button("Apply", type="primary"):
            try:
                keep(Recording.of(text))
            except HanabiLogsError as error:
                st.error(plain(error))


def offer_saving(recording: Recording) -> None:
    conventions = st.selectbox(
        "Conventions",
        BUILT_IN,
        format_func="conventions: {}".format,
        label_visibility="collapsed",
        width=200,
    )
    if st.button("Save and review", type="primary", disabled=not recording.state.turn):
        game = recording.game(date.today())
        report = open_library().import_games([game], Settings(conventions=conventions))
        if report.refusals:
            raise HanabiLogsError(report.refusals[0])
        del st.session_state.recording
        open_review(game.game_id)


def enter_moves(recording: Recording) -> None:
    request = take_request("record")
    reply: dict[str, object] = {}
    if isinstance(request, Typed | Clicked | Named | Undo):
        reply["id"] = request.id
        try:
            recording = st.session_state.recording = recording.after(request)
        except HanabiLogsError as error:
            reply["fault"] = error.reason
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Record")
        st.button("New game", on_click=st.session_state.pop, args=["recording"])
        offer_text(recording)
        offer_saving(recording)
    show_board("record", sheet=sheet_of(recording), reply=reply)


if "recording" in st.session_state:
    enter_moves(st.session_state.recording)
else:
    set_up_table()
