"""The pages, and the ways from one to another."""

from pathlib import Path
from typing import NoReturn
from urllib.parse import urlencode

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from hanabi_logs.resources import DASHBOARDS

_ICONS = {
    "games": "style",
    "review": "troubleshoot",
    "team": "groups",
    "practice": "extension",
    "record": "edit_note",
    "lab": "science",
}


def page_file(name: str) -> Path:
    """The script of a page, such as `"games"`, for `st.page_link` and `st.switch_page`."""
    return DASHBOARDS / f"{name}.py"


def current_page() -> StreamlitPage:
    """Draw the navigation, and give the page that the browser asks for."""
    pages = [
        st.Page(page_file(name), title=name.title(), icon=f":material/{icon}:")
        for name, icon in _ICONS.items()
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(page_title=f"{page.title} · hanabi-logs")
    return page


def turn_url(game_id: str, turn: int | None = None) -> str:
    """The address of a turn on the Review page, relative to any page."""
    return f"review?{urlencode(_turn_query(game_id, turn))}"


def open_review(game_id: str, turn: int | None = None) -> NoReturn:
    """Leave this page for a game's review."""
    st.switch_page(page_file("review"), query_params=_turn_query(game_id, turn))


def _turn_query(game_id: str, turn: int | None) -> dict[str, str]:
    return {"game": game_id} if turn is None else {"game": game_id, "turn": str(turn)}
