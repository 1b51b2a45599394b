"""The library that this dashboard serves, and results kept until it changes."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

import streamlit as st

from hanabi_logs.library import Library

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def open_library() -> Library:
    """The library as it is now, with whatever other tabs and imports have done to it."""
    return Library()


def cached_by_revision(
    query: Callable[Concatenate[Library, _Arguments], _Result],
) -> Callable[Concatenate[Library, _Arguments], _Result]:
    """Keep a query's results until the library changes. Tabs share them, so never mutate one."""
    keep = st.cache_resource(
        max_entries=8, show_spinner=False, hash_funcs={Library: lambda library: library.revision}
    )
    return keep(query)
