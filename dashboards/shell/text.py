"""Showing names, notes and file names as text, and telling a newcomer what to do next."""

import re
import string

import streamlit as st
from markupsafe import Markup

from hanabi_logs.resources import DASHBOARDS
from shell.navigation import page_file

_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")
# Streamlit finds links, emoji and arrows after it has read the escapes, so those are broken up.
_LATE_MARKUP = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", re.IGNORECASE)
_WORD_JOINER = "\u2060"


def plain(text: object) -> str:
    """The text, safe wherever Streamlit reads Markdown: labels, captions, alerts and toasts."""
    one_line = " ".join(str(text).split())
    return _PUNCTUATION.sub(r"\\\g<0>", _LATE_MARKUP.sub(_WORD_JOINER, one_line))


def show_html(template: str, **values: object) -> None:
    """Show our own HTML with its `{fields}` filled in. Every value but a `Markup` is escaped."""
    st.html(Markup(template).format(**values))


def use_style(package: str) -> None:
    """Apply the `style.css` of one of the dashboard's packages."""
    st.html(DASHBOARDS / package / "style.css")


def empty_state(title: str, advice: str, *, page: str | None = None) -> None:
    """Say why there is nothing to show and what to do. `page` adds a link, as to `"games"`."""
    show_html(
        '<div class="hl-empty"><h3>{title}</h3><p>{advice}</p></div>', title=title, advice=advice
    )
    if page:
        with st.container(horizontal=True, horizontal_alignment="center"):
            label = f"Go to {page.title()}"
            st.page_link(page_file(page), label=label, icon=":material/arrow_forward:")
