"""Reviewing games into the library: asking how, and showing how far it is."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import streamlit as st
from shell.engine import wait_for_engine

from hanabi_logs import formats
from hanabi_logs.conventions import BUILT_IN
from hanabi_logs.library import ImportReport, Library
from hanabi_logs.review import Settings


def ask_settings(key: str) -> Settings:
    conventions = st.selectbox(
        "Conventions",
        BUILT_IN,
        key=f"{key}-conventions",
        help="`auto` picks the profile that best explains each game.",
    )
    quick = st.toggle(
        "Quick", key=f"{key}-quick", help="Facts only: no odds, hindsight or conventions."
    )
    return Settings(conventions=conventions, quick=quick)


@contextmanager
def showing_progress(total: int) -> Iterator[Callable[[ImportReport], None]]:
    """A callback for the library, which fills a bar as it works through this many games."""

    def show(report: ImportReport) -> None:
        done = min(total, report.kept + report.refused + report.skipped)
        bar.progress(done / max(total, 1), f"Reviewed {done:,} of {total:,}")

    wait_for_engine()
    bar = st.progress(0, f"Reviewed 0 of {total:,}")
    yield show
    bar.empty()


def import_files(
    library: Library,
    files: Sequence[tuple[str, bytes]],
    settings: Settings,
    variant: str | None = None,
) -> ImportReport:
    total = sum(1 for name, data in files for _ in formats.scan_bytes(data, name))
    with showing_progress(total) as progress:
        return library.import_bytes(files, settings, variant=variant, progress=progress)
