"""Explaining the jargon in the review's sentences, on a page that has no board."""

import polars as pl
import streamlit as st

from hanabi_logs.library import Library
from hanabi_logs.views.board.assets import script, styles
from hanabi_logs.views.glossary import terms_in
from shell.filters import all_games
from shell.library import cached_by_revision
from shell.text import show_html

_OURS = ".hl-explained"
_explain = st.components.v2.component(
    "jargon", js=script("dom", "jargon", "page_jargon") + "\nexport default explainPage;\n"
)


def explain_jargon(library: Library, within: str, *, but: str = "a") -> None:
    """`within` and `but` are CSS selectors: of our own sentences, and of users' text in them."""
    st.html(f"<style>{styles('jargon')}</style>")
    data = {"within": f"{within}, {_OURS}", "except": but, "names": _names_like_jargon(library)}
    _explain(key="script-jargon", data=data)


def list_jargon(labels: list[str]) -> None:
    """A chart's labels cannot be marked, so their terms stand under it."""
    if terms := terms_in(labels):
        words = " · ".join(term.name for term in terms)
        show_html('<p class="hl-muted hl-explained">Terms: {words}</p>', words=words)


@cached_by_revision
def _names_like_jargon(library: Library) -> list[str]:
    games = all_games(library)
    names = pl.concat([games["players"], games["logged_players"]]).explode().unique().sort()
    return [name for name in names if terms_in([name])]
