"""The board as a Streamlit component. Only the dashboard imports this module."""

from functools import partial

import msgspec
import streamlit as st

from hanabi_logs.views.board.assets import script, styles
from hanabi_logs.views.board.requests import Request

_component = st.components.v2.component(
    "hanabi_board", css=styles(), js=script() + "\nexport default mountBoard;\n"
)


def show_board(screen: str, **content: object) -> None:
    """Draw the `review`, `practice` or `record` screen. A later run updates it in place."""
    _component(
        key=_key(screen),
        data=msgspec.to_builtins({"screen": screen, **content}),
        on_request_change=partial(_keep_request, screen),
    )


def take_request(screen: str) -> Request | None:
    """What that screen has just asked for. Call it before `show_board`, to answer in one run."""
    sent = st.session_state.pop(f"{_key(screen)}_request", None)
    request: Request | None = msgspec.convert(sent, Request | None)
    return request


def _keep_request(screen: str) -> None:
    st.session_state[f"{_key(screen)}_request"] = st.session_state[_key(screen)]["request"]


def _key(screen: str) -> str:
    return f"{screen}_board"
