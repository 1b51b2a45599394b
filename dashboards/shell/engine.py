"""Waiting for the engine to start."""

import streamlit as st

from hanabi_logs.workflows.warm_up import compiling, warm_up

_COMPILING = "First run: compiling the engine. It takes under a minute, and only this once."
_POLL_SECONDS = 0.1


def wait_for_engine() -> None:
    """Call it before replaying or reviewing: on the first run it explains the wait."""
    engine = warm_up()
    while engine.is_alive() and not compiling.is_set():
        engine.join(_POLL_SECONDS)
    if engine.is_alive():
        with st.spinner(_COMPILING, show_time=True):
            engine.join()
