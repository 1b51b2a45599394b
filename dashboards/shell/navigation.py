"""The pages, and the ways from one to another."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlencode

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from hanabi_logs.resources import DASHBOARDS
from shell.library import is_read_only

_ICONS = {
    "games": "style",
    "night": "nightlight",
    "review": "troubleshoot",
    "team": "groups",
    "conventions": "rule",
    "practice": "extension",
    "position": "help",
    "play": "smart_toy",
    "record": "edit_note",
    "lab": "science",
}
_ONWARD = "onward-to-review"  # the query and toasts of the review that this tab is bound for


def page_file(name: str) -> Path:
    """The script of a page, such as `"games"`, for `st.page_link` and `st.switch_page`."""
    return DASHBOARDS / f"{name}.py"


def current_page() -> StreamlitPage:
    """Draw the navigation, and give the page that the browser asks for."""
    pages = [
        st.Page(page_file(name), title=name.title(), icon=f":material/{icon}:")
        for name, icon in _ICONS.items()
        if not (name == "record" and is_read_only())
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(page_title=f"{page.title} · hanabi-logs")
    return page


def turn_url(game_id: str, turn: int | None = None) -> str:
    """The address of a turn on the Review page, relative to any page."""
    return f"review?{urlencode(_turn_query(game_id, turn))}"


def practice_url(**narrowed_to: str | None) -> str:
    """The address of the puzzles of one `player`, `convention`, `kind` or `verdict`."""
    return f"practice?{urlencode(narrowed_to)}"


def link_to_night(game_ids: Iterable[str]) -> None:
    """Draw a link to the Night page of just these games."""
    query = {"game": list(game_ids)}
    st.page_link(
        page_file("night"),
        label="Talk these over",
        icon=":material/nightlight:",
        query_params=query,
    )


def open_review(game_id: str, turn: int | None = None, *, toasts: Sequence[str] = ()) -> NoReturn:
    """Leave this page for a game's review, and show these Markdown messages there."""
    st.session_state[_ONWARD] = _turn_query(game_id, turn), toasts
    st.rerun()


def run_page(page: StreamlitPage) -> None:
    """Draw the page or, after `open_review`, a link to the review that the browser follows.

    `st.switch_page` will not do. It adds a step to the history, so that Back loses the page's
    choices, and if a fragment's timer fires meanwhile, the review stays blank.
    """
    query, toasts = st.session_state.get(_ONWARD, (None, ()))
    if query and page.url_path != "review":
        with st.container(key="onward"):
            st.page_link(page_file("review"), label="Open the review", query_params=query)
            script = (DASHBOARDS / "shell" / "follow_link.js").read_text(encoding="utf-8")
            st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
        return
    st.session_state.pop(_ONWARD, None)
    for toast in toasts:
        st.toast(toast, duration="long")
    page.run()


def _turn_query(game_id: str, turn: int | None) -> dict[str, str]:
    return {"game": game_id} if turn is None else {"game": game_id, "turn": str(turn)}
