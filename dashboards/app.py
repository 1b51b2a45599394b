"""The dashboard's frame. `hanabi-logs dashboard` serves it."""

import streamlit as st
from shell.address import follow_browser
from shell.engine import warm_up
from shell.navigation import current_page, run_page
from shell.text import plain, use_style

from hanabi_logs.resources import DASHBOARDS
from hanabi_logs.rules import HanabiLogsError

_ICON = str(DASHBOARDS / "shell" / "icon.svg")

st.set_page_config(page_icon=_ICON, layout="wide")
st.logo(_ICON, size="large")
use_style("shell")
page = current_page()
follow_browser(page.title)
try:
    run_page(page)
except (HanabiLogsError, OSError) as error:
    st.error(plain(error), icon=":material/error:")
warm_up()
