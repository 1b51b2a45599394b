"""Asking how games are to be reviewed."""

import streamlit as st

from hanabi_logs.conventions import BUILT_IN
from hanabi_logs.review import Settings


def ask_settings(key: str) -> Settings:
    conventions = st.selectbox(
        "Conventions",
        BUILT_IN,
        key=f"{key}-conventions",
        help="`auto` takes a named team's conventions, or else those that best explain the game.",
    )
    quick = st.toggle(
        "Quick", key=f"{key}-quick", help="Facts only: no odds, hindsight or conventions."
    )
    return Settings(conventions=conventions, quick=quick)
