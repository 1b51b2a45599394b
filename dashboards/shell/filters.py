"""The library's catalogue, and the widgets that narrow it."""

from typing import Any

import polars as pl
import streamlit as st

from hanabi_logs.library import Library
from hanabi_logs.stats import GameFilter, catalogue, values_in
from shell.library import cached_by_revision

# A menu of every name in a researcher's library would stall the browser. The search finds the rest.
_MAX_CHOICES = 1_000


@cached_by_revision
def all_games(library: Library) -> pl.DataFrame:
    return catalogue(library)


@cached_by_revision
def choices(library: Library, column: str) -> list[Any]:
    """The commonest values of a column of the catalogue, in order."""
    values = values_in(all_games(library), column)["value"].head(_MAX_CHOICES)
    return sorted(values, key=lambda value: str(value).casefold())


def ask_filter(library: Library) -> GameFilter:
    """The filter is kept in the page's address, so it can be bookmarked."""

    def ask(label: str, column: str, key: str, placeholder: str) -> tuple[Any, ...]:
        chosen = st.multiselect(
            label,
            choices(library, column),
            key=key,
            placeholder=placeholder,
            bind="query-params",
            label_visibility="collapsed",
            select_all=False,
        )
        return tuple(chosen)

    with st.grid(5, min_column_width=140, gap="xsmall"):
        search = st.text_input(
            "Search",
            key="search",
            type="search",
            placeholder="Search",
            bind="query-params",
            label_visibility="collapsed",
        )
        return GameFilter(
            search=search,
            players=ask("Players", "players", "player", "Any players"),
            tags=ask("Tags", "tags", "tag", "Any tag"),
            variants=ask("Variants", "variant", "variant", "Any variant"),
            sizes=ask("Team sizes", "num_players", "size", "Any team size"),
        )
