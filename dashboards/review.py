"""The Review page: one game on the board, with its ledger."""

import streamlit as st
from shell.engine import wait_for_engine
from shell.library import cached_by_revision, is_read_only, open_library
from shell.text import empty_state, plain

from hanabi_logs.conventions import BUILT_IN
from hanabi_logs.library import Library, Outdated
from hanabi_logs.review import Review, Settings
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board import packed, reviewed_game, stored
from hanabi_logs.views.board.annotations import answer_to_team
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.other_clues import clues_on_offer
from hanabi_logs.views.board.requests import (
    AskClues,
    BoardRequest,
    Dismiss,
    FetchOthers,
    OpenLine,
    SaveReport,
    TeamRequest,
    WhatIf,
)
from hanabi_logs.views.board.same_deal import is_others_line, listed_games, others_line
from hanabi_logs.views.board.what_if import line_named, what_if
from hanabi_logs.views.report import saved_report_html
from hanabi_logs.workflows.play_start import can_be_played_on
from hanabi_logs.workflows.same_deal import fetch_others, fetched_others, has_site_seed

_WHY_OUTDATED = {
    Outdated.VERSION: "An earlier version made this review.",
    Outdated.TEAM: "The team's conventions have changed since this review.",
    Outdated.CORRECTION: "The team's corrections have changed since this review.",
}
game_labels = cached_by_revision(stored.game_labels)


@cached_by_revision
def why_outdated(library: Library, game_id: str) -> Outdated | None:
    return library.outdated([game_id]).get(game_id)


# Dismissing a finding changes the library's revision, but not that of its tables.
@st.cache_resource(
    max_entries=16,
    show_spinner=False,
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
    """An uploaded file joins the list of profiles, so what the list shows is what is used."""
    with st.popover("Conventions", icon=":material/rule:"):
        choosing, uploading = st.container(), st.container()
        own = uploading.file_uploader(
            "Or your team's own file", type="toml", max_upload_size=1, key=f"own_{game_id}"
        )
        options = [own.name, *BUILT_IN] if own else list(BUILT_IN)
        shown = own.name if own else review.settings.conventions
        name = choosing.selectbox(
            "Review this game under",
            options,
            index=options.index(shown) if shown in options else None,
            placeholder=review.judgement.conventions,
            key=f"under_{game_id}_{own and own.file_id}",
        )
        if not st.button("Review again", type="primary", disabled=name is None) or name is None:
            return
        settings = Settings(conventions=name, effort=review.settings.effort)
        try:
            if own and name == own.name:
                stored.review_under_file(library, game_id, name, own.getvalue(), settings.effort)
            else:
                library.review_again([game_id], settings)
        except HanabiLogsError as error:
            st.error(plain(error))
        else:
            st.rerun()


def offer_update(library: Library, game_id: str, why: Outdated) -> None:
    with st.container(horizontal=True, vertical_alignment="center", width="content"):
        st.caption(_WHY_OUTDATED[why], width="content")
        if not is_read_only() and st.button("Bring it up to date"):
            with st.spinner("Reviewing the game"):
                library.bring_up_to_date([game_id])
            st.rerun()


def answer_to(
    request: BoardRequest, library: Library, game_id: str, review: Review
) -> dict[str, object]:
    if isinstance(request, TeamRequest):
        return answer_to_team(request, library, review)
    match request:
        case WhatIf(moves=moves):
            return {"line": what_if(review, moves)}
        case AskClues(turn=turn):
            return {"clues": clues_on_offer(review, turn)}
        case FetchOthers():
            return {"remark": fetch_others(library, review.replay.game)}
        case OpenLine(key=key) if is_others_line(key):
            others = fetched_others(library, review.replay.game)
            return {"line": others_line(review.replay, others, key)}
        case OpenLine(key=key):
            return {"line": line_named(review, key)}
        case SaveReport():
            html = saved_report_html(review, request, library.annotations)
            return {"report": {"name": f"hanabi-review-{game_id[:8]}.html", "html": html}}
        case Dismiss(turn=turn, kind=kind, dismissed=True):
            library.annotations.dismiss(game_id, turn, kind)
        case Dismiss(turn=turn):
            library.annotations.restore(game_id, turn)
    return {}


def show_game(library: Library, labels: dict[str, str], game_id: str) -> None:
    wait_for_engine()
    title = library.annotations.title(game_id)
    answer: dict[str, object] = {}
    # It is answered first, since a correction gives the game a new review.
    if request := take_request("review"):
        answer["id"] = request.id
        try:
            answer |= answer_to(request, library, game_id, load_review(library, game_id, title)[0])
        except HanabiLogsError as error:
            answer["fault"] = error.reason
    review, game = load_review(library, game_id, title)
    outdated = why_outdated(library, game_id)
    with st.container(horizontal=True, vertical_alignment="center"):
        choose_game(labels, game_id)
        if not is_read_only():
            offer_conventions(library, game_id, review)
        if outdated:
            offer_update(library, game_id, outdated)
    dismissed = stored.dismissed_in(library.annotations, review)
    played = review.replay.game
    others = listed_games(review.replay, fetched_others(library, played))
    show_board(
        "review",
        gameId=game_id,
        game=game,
        dismissed=dismissed,
        answer=answer,
        canPlayOn=can_be_played_on(review),
        readOnly=is_read_only(),
        teamComments=library.annotations.comments(game_id),
        sameDeal=others if has_site_seed(played) else None,
        canCorrect=not (review.settings.quick or outdated),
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
