"""Dialogs that say when they are open, so that a job's end does not close them."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import streamlit as st

_Arguments = ParamSpec("_Arguments")
_OPEN = "dialog-open"


def dialog(title: str) -> Callable[[Callable[_Arguments, None]], Callable[_Arguments, None]]:
    """As `st.dialog`. Closing it draws the page again, with what has changed meanwhile."""

    def decorate(show: Callable[_Arguments, None]) -> Callable[_Arguments, None]:
        @st.dialog(title, on_dismiss="rerun")
        @wraps(show)
        def opened(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> None:
            st.session_state[_OPEN] = True
            show(*args, **kwargs)

        return opened

    return decorate


def note_dialogs_closed() -> None:
    """Call it at the top of the page: a run of the whole page closes any dialog."""
    st.session_state[_OPEN] = False


def is_dialog_open() -> bool:
    return bool(st.session_state[_OPEN])
