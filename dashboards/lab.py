"""The Lab page: how agents and people score and behave, alone and with strangers."""

import streamlit as st
from lab_page import panels
from lab_page.experiments import check_symmetry, tournament
from lab_page.study import library_study
from shell.address import kept_choice

_STUDIES = _LIBRARY, _TOURNAMENT, _SYMMETRY = "Your library", "Bot tournament", "Symmetry check"

st.title("Lab")
st.caption("Why does a player who scores 24 with their own kind fail with strangers?")
mode = st.segmented_control(
    "Study",
    _STUDIES,
    required=True,
    label_visibility="collapsed",
    **kept_choice("study", _STUDIES, resets=["pair", "tag"]),
)
if mode == _SYMMETRY:
    check_symmetry()
elif study := tournament() if mode == _TOURNAMENT else library_study():
    panels.show(study, has_tags=mode == _LIBRARY)
