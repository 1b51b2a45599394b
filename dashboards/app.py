"""The dashboard's frame. `hanabi-logs dashboard` serves it."""

import streamlit as st
from shell.address import follow_browser
from shell.navigation import current_page, run_page
from shell.scripts import watch_sign_in
from shell.text import plain, use_style

from hanabi_logs.resources import DASHBOARDS
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.workflows.warm_up import warm_up

_ICON = str(DASHBOARDS / "shell" / "icon.svg")

st.set_page_config(page_icon=_ICON, layout="wide")
st.logo(_ICON, size="large")
use_style("shell")
page = current_page()
body = st.container()
watch_sign_in(key="script-sign-in")
follow_browser(page.url_path)
with body:
    try:
        run_page(page)
    except (HanabiLogsError, OSError) as error:
        st.error(plain(error), icon=":material/error:")
warm_up()
