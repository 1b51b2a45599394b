"""The dashboard's frame. `hanabi-logs dashboard` serves it."""

from pathlib import Path

import streamlit as st
from shell.engine import warm_up
from shell.navigation import run_current_page
from shell.text import plain

from hanabi_logs.rules import HanabiLogsError

_SHELL = Path(__file__).parent / "shell"

st.set_page_config(page_icon=str(_SHELL / "icon.svg"), layout="wide")
st.logo(str(_SHELL / "icon.svg"), size="large")
st.html(_SHELL / "style.css")
try:
    run_current_page()
except (HanabiLogsError, OSError) as error:
    st.error(plain(error), icon=":material/error:")
warm_up()
