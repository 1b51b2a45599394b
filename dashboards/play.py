"""The Play page: take a seat, in a reviewed game or at a new deal, with bots as teammates."""

import streamlit as st
from shell.engine import wait_for_engine
from shell.library import open_library
from shell.navigation import page_file
from shell.text import plain

from hanabi_logs.conventions.profiles import BASICS
from hanabi_logs.rules import STOCK_NAMES, HanabiLogsError
from hanabi_logs.rules.options import MAX_PLAYERS, MIN_PLAYERS
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.requests import PlayRequest
from hanabi_logs.views.table_menus import PROFILE_TITLES, USUAL_VARIANTS
from hanabi_logs.workflows.play_start import new_seed
from hanabi_logs.workflows.playing import Sitting, query_of, start_query


def offer_new_deal(fault: str | None = None) -> None:
    st.title("Play")
    st.caption(
        "Take a seat, with bots as teammates. To play one of your own games on from any turn, open "
        "its review. These games are not stored, and stay out of your statistics."
    )
    if fault:
        st.error(plain(fault[0].upper() + fault[1:]), icon=":material/error:")
    if last := st.session_state.get("last-played"):
        label, icon = "Back to your last game", ":material/history:"
        st.page_link(page_file("play"), label=label, icon=icon, query_params=query_of(last))
    with st.container(border=True, width=640, key="panel-new-deal"):
        seats = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        players = st.segmented_control("Players", seats, default=3, required=True)
        names = STOCK_NAMES[:players]
        name = st.segmented_control(
            "Your seat (Alice begins)", names, default=names[0], required=True
        )
        conventions = st.selectbox(
            "Conventions",
            PROFILE_TITLES,
            index=list(PROFILE_TITLES).index(BASICS),
            format_func=PROFILE_TITLES.__getitem__,
        )
        variant = st.selectbox(
            "Variant (or type any other)", USUAL_VARIANTS, accept_new_options=True
        )
        warns = st.checkbox("Warn me before a bad move")
        if st.button("Deal", type="primary"):
            query = {"seed": new_seed(), "players": str(players), "variant": variant}
            query |= {"conventions": conventions, "seat": str(names.index(name))}
            st.query_params.from_dict(query | {"warn": "1"} if warns else query)
            st.rerun()


def sitting_at(query: dict[str, str]) -> Sitting:
    kept: Sitting | None = st.session_state.get("sitting")
    if kept is None or kept.start_query != start_query(query):
        with st.spinner("Seating the bots"):
            kept = st.session_state["sitting"] = Sitting(query, open_library())
    return kept


def play(query: dict[str, str], request: PlayRequest | None) -> None:
    wait_for_engine()
    sitting, reply = sitting_at(query), dict[str, object]({"id": request.id} if request else {})
    try:
        sheet = sitting.sheet(query, request)
    except HanabiLogsError as error:
        sheet, reply["fault"] = sitting.sheet(query), error.reason
    st.session_state["last-played"] = sheet.address
    show_board("play", sheet=sheet, reply=reply)


sent = take_request("play")
request = sent if isinstance(sent, PlayRequest) else None
query = query_of(request.address) if request else st.query_params.to_dict()
if start_query(query):
    try:
        play(query, request)
    except HanabiLogsError as error:
        offer_new_deal(error.reason)
else:
    offer_new_deal()
