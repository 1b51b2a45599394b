"""The Review page: one game on the board, with its ledger."""

from dataclasses import replace

import streamlit as st
from shell.engine import wait_for_engine
from shell.library import cached_by_revision, open_library
from shell.text import empty_state, plain

from hanabi_logs.conventions import BUILT_IN
from hanabi_logs.library import Library
from hanabi_logs.review import Review
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board import packed, reviewed_game, stored
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.requests import BetterLine, Dismiss, WhatIf
from hanabi_logs.views.board.what_if import line_asked_for
from hanabi_logs.views.report import report_html

game_labels = cached_by_revision(stored.game_labels)


# Dismissing a finding changes the library's revision, but not that of its tables.
@st.cache_resource(
    max_entries=16,
    show_spinner="Reviewing the game",
    hash_funcs={Library: lambda library: library.tables_revision},
)
def load_review(library: Library, game_id: str, title: str) -> tuple[Review, str]:
    review = library.review(game_id)
    return review, packed(reviewed_game(review, title=title, served=True))


def choose_game(labels: dict[str, str], game_id: str) -> None:
    key = f"game_after_{game_id}"
    st.selectbox(
        "Game",
        labels,
        index=list(labels).index(game_id),
        format_func=labels.__getitem__,
        label_visibility="collapsed",
        key=key,
        on_change=lambda: st.query_params.from_dict({"game": st.session_state[key]}),
    )


def offer_conventions(library: Library, game_id: str, review: Review) -> None:
    asked = review.settings.conventions
    with st.popover("Conventions", icon=":material/rule:"), st.form("again", border=False):
        index = BUILT_IN.index(asked) if asked in BUILT_IN else 0
        name = st.selectbox("Review this game under", BUILT_IN, index=index)
        own = st.file_uploader("Or your team's own file", type="toml", max_upload_size=1)
        if not st.form_submit_button("Review again", type="primary"):
            return
        settings = replace(review.settings, conventions=name, quick=False)
        try:
            if own:
                stored.review_under_file(
                    library, game_id, own.name, own.getvalue(), settings.effort
                )
            else:
                library.review_again([game_id], settings)
        except HanabiLogsError as error:
            st.error(plain(error))
        else:
            st.rerun()


def show_game(library: Library, labels: dict[str, str], game_id: str) -> None:
    wait_for_engine()
    review, game = load_review(library, game_id, stored.title_in(library, game_id))
    with st.container(horizontal=True, vertical_alignment="center"):
        choose_game(labels, game_id)
        offer_conventions(library, game_id, review)
        st.download_button(
            "HTML report",
            lambda: report_html([review]),
            file_name=f"hanabi-review-{game_id[:8]}.html",
            mime="text/html",
            icon=":material/download:",
            on_click="ignore",
        )
    request, answer = take_request("review"), None
    if isinstance(request, WhatIf | BetterLine):
        answer = {"id": request.id, "line": line_asked_for(review, request)}
    elif isinstance(request, Dismiss):
        change = library.annotations.dismiss if request.dismissed else library.annotations.restore
        change(game_id, request.turn, request.kind)
    show_board(
        "review",
        gameId=game_id,
        game=game,
        turn=st.query_params.get("turn"),
        dismissed=stored.dismissed_in(library, game_id),
        answer=answer,
    )


library = open_library()
wanted = st.query_params.get("game")
labels = game_labels(library, wanted)
if not labels:
    st.title("Review")
    empty_state("No game to review yet", "Add a log, or try the sample games.", page="games")
elif wanted and wanted not in labels:
    st.title("Review")
    advice = "It may have been deleted, or the link may be for another library."
    empty_state("This library has no such game", advice, page="games")
else:
    show_game(library, labels, wanted or next(iter(labels)))
