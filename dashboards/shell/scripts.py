"""Scripts that draw nothing. Give each a key that starts with `script-`, which takes no room."""

import streamlit as st

from hanabi_logs.resources import DASHBOARDS

watch_address, pin_in_address, watch_sign_in = (
    st.components.v2.component(name, js=(DASHBOARDS / "shell" / f"{name}.js").read_text("utf-8"))
    for name in ("address", "pin", "sign_in")
)
