"""The board as a Streamlit component. Only the dashboard imports this module."""

import msgspec
import streamlit as st

from hanabi_logs.views.board.assets import script, styles
from hanabi_logs.views.board.requests import BoardRequest

_component = st.components.v2.component(
    "hanabi_board", css=styles(), js=script() + "\nexport default mountBoard;\n"
)


def show_board(screen: str, **content: object) -> None:
    """Draw the screen of a page, such as `review`. A later run updates it in place."""
    sent = _component(
        key=_key(screen),
        data=msgspec.to_builtins({"screen": screen, **content}),
        on_request_change=lambda: _keep_request(screen, st.session_state[_key(screen)]["request"]),
    ).get("request")
    # A session's first run calls no callback, and a request may be what starts it after a restart.
    if sent and sent != st.session_state.get(f"{_key(screen)}_latest"):
        _keep_request(screen, sent)
        st.rerun()


def take_request(screen: str) -> BoardRequest | None:
    """What that screen has just asked for. Call it before `show_board`, to answer in one run."""
    sent = st.session_state.pop(f"{_key(screen)}_request", None)
    request: BoardRequest | None = msgspec.convert(sent, BoardRequest | None)
    return request


def _keep_request(screen: str, sent: object) -> None:
    st.session_state[f"{_key(screen)}_request"] = st.session_state[f"{_key(screen)}_latest"] = sent


def _key(screen: str) -> str:
    return f"{screen}_board"
