"""The Position page: set a position up, see what each move is worth, and try moves."""

import streamlit as st
from shell.engine import wait_for_engine

from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.requests import ShowPosition
from hanabi_logs.workflows.positions import sheet_asked, sheet_at

wait_for_engine()
sheet, reply = None, dict[str, object]()
if isinstance(request := take_request("position"), ShowPosition):
    reply["id"] = request.id
    try:
        sheet = sheet_asked(request)
    except HanabiLogsError as error:
        reply["fault"] = error.reason
show_board("position", sheet=sheet or sheet_at(st.query_params.to_dict()), reply=reply)
