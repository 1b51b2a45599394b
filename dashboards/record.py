"""The Record page: enter a game played with real cards, then save and review it."""

from datetime import datetime

import streamlit as st
from msgspec import structs
from shell.engine import wait_for_engine
from shell.library import cached_by_revision, open_library
from shell.navigation import open_review
from shell.text import plain

from hanabi_logs.conventions import BUILT_IN
from hanabi_logs.review import Settings
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.requests import Draft, Edit, Save
from hanabi_logs.views.table_menus import USUAL_VARIANTS
from hanabi_logs.workflows import drafts
from hanabi_logs.workflows.recording import Recording

recorded_game_ids = cached_by_revision(drafts.recorded_game_ids)

HOUSE_RULES = {
    "empty_clues": "A clue may touch no card",
    "discard_at_max_clues": "Discarding is allowed with all clue tokens",
    "keep_score_on_loss": "The score stands after a third strike",
    "all_or_nothing": "No final round: play on for the perfect score",
}


def set_up_table(reply: dict[str, object]) -> None:
    st.title("Record")
    st.caption("Enter a game from a real table or Board Game Arena, by clicking or typing.")
    with st.form("table", width=640):
        names = st.text_input(
            "Players, starting with whoever moves first", placeholder="Alice, Bob"
        )
        variant = st.selectbox(
            "Variant (or type any other)", USUAL_VARIANTS, accept_new_options=True
        )
        white = st.checkbox("The fifth suit is white, as in the printed game", value=True)
        house_rules = [rule for rule, words in HOUSE_RULES.items() if st.checkbox(words)]
        if st.form_submit_button("Start", type="primary"):
            wait_for_engine()
            try:
                recording = Recording.start(names, variant, house_rules, white=white)
                keep(drafts.new_draft(recording, datetime.now()))
            except HanabiLogsError as error:
                st.error(plain(error))
    # After a reload or a restart the session is new, and the browser reopens its draft.
    reopen = "draft" not in st.session_state
    show_board("record", reopen=reopen, saved=recorded_game_ids(open_library()), reply=reply)


def keep(draft: Draft | None) -> None:
    st.session_state.draft = draft
    st.rerun()


def under_chosen_conventions(draft: Draft) -> Draft:
    """The menu starts at the draft's conventions, and may be newer than the browser's copy."""
    chosen = st.session_state.setdefault(f"conventions-{draft.id}", draft.conventions)
    return structs.replace(draft, conventions=chosen)


def enter_moves(draft: Draft, reply: dict[str, object]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Record")
        if st.button("New game", help="This one stays in the list of games to resume"):
            keep(None)
        st.selectbox(
            "Conventions",
            BUILT_IN,
            format_func="conventions: {}".format,
            label_visibility="collapsed",
            width=200,
            key=f"conventions-{draft.id}",
        )
    show_board("record", sheet=drafts.sheet_of(draft), reply=reply)


def carry_out(request: Edit | Save) -> None:
    wait_for_engine()
    recording = Recording.of(request.draft.text)
    st.session_state.draft = request.draft
    if isinstance(request, Save):
        settings = Settings(conventions=under_chosen_conventions(request.draft).conventions)
        game_id = drafts.save_draft(open_library(), request.draft, settings)
        del st.session_state.draft
        open_review(game_id)
    if request.entry:
        st.session_state.draft = request.draft.with_text(recording.after(request.entry).text)


request = take_request("record")
reply: dict[str, object] = {}
if isinstance(request, Edit | Save):
    reply["id"] = request.id
    try:
        carry_out(request)
    except HanabiLogsError as error:
        reply["fault"] = error.reason
if draft := st.session_state.get("draft"):
    enter_moves(under_chosen_conventions(draft), reply)
else:
    set_up_table(reply)
