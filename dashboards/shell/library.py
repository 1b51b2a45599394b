"""The library that this dashboard serves, and results kept until it changes."""

import os
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

import streamlit as st

from hanabi_logs.library import Library

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def is_read_only() -> bool:
    """Whether to leave out the controls that change things. The library refuses them anyway."""
    return bool(os.environ.get("HANABI_LOGS_READ_ONLY"))  # `dashboard --read-only` sets it


def open_library() -> Library:
    """The library as it is now, with whatever other tabs and imports have done to it."""
    return Library(read_only=is_read_only())


def cached_by_revision(
    query: Callable[Concatenate[Library, _Arguments], _Result],
) -> Callable[Concatenate[Library, _Arguments], _Result]:
    """Keep a query's results until the library changes. Tabs share them, so never mutate one."""
    keep = st.cache_resource(
        max_entries=8, show_spinner=False, hash_funcs={Library: lambda library: library.revision}
    )
    return keep(query)
