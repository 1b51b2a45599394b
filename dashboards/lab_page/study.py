"""The games that the page looks at, with each of their tables worked out once."""

from collections.abc import Callable
from typing import Any

import polars as pl
import streamlit as st
from shell.address import kept_choice
from shell.library import cached_by_revision, open_library
from shell.text import empty_state

from hanabi_logs.library import Library
from hanabi_logs.stats.lab import Sample, overview
from hanabi_logs.stats.lab.overview import Setting
from hanabi_logs.wording import counted

_MOST_GAMES_BY_MOVE = 2_000


class Study:
    """`recent`, if given, stands in for the sample where every move has to be read."""

    def __init__(self, sample: Sample, recent: Callable[[], Sample] | None = None) -> None:
        self._sample, self._recent = sample, recent
        self._tables: dict[object, pl.DataFrame] = {}

    def by_game(self, measure: Callable[..., pl.DataFrame], **options: Any) -> pl.DataFrame:
        return self._kept(measure, lambda: self._sample, options)

    def by_move(self, measure: Callable[..., pl.DataFrame]) -> pl.DataFrame:
        return self._kept(measure, self._recent or (lambda: self._sample), {})

    def say_if_unfinished(self) -> None:
        if count := len(self.by_game(overview.unfinished)):
            st.caption(f"Left out, for want of a final score: {counted(count, 'unfinished game')}.")

    def say_if_partial(self) -> None:
        if self._recent:
            st.caption(
                f"From the {_MOST_GAMES_BY_MOVE:,} games imported last. "
                "In Python, `hanabi_logs.lab` reads them all."
            )

    def _kept(
        self,
        measure: Callable[..., pl.DataFrame],
        sample: Callable[[], Sample],
        options: dict[str, Any],
    ) -> pl.DataFrame:
        key = (measure, *options.items())
        if key not in self._tables:
            self._tables[key] = measure(sample(), **options)
        return self._tables[key]


def library_study() -> Study | None:
    library = open_library()
    games = _settings(library)
    if not games:
        empty_state(
            "No games to study yet",
            "Add logs of people or agents on the Games page, or run a bot tournament above.",
            page="games",
        )
        return None

    named = {f"{setting.variant}, {setting.num_players} players": setting for setting in games}
    name = st.selectbox(
        "Variant and table size",
        list(named),
        format_func=lambda name: f"{name}: {counted(games[named[name]], 'game')}",
        width=420,
        **kept_choice("table", named, resets=["pair", "tag"]),
    )
    setting = named[name]
    return _study(library, setting, games[setting] > _MOST_GAMES_BY_MOVE)


@cached_by_revision
def _settings(library: Library) -> dict[Setting, int]:
    return overview.settings(library)


@cached_by_revision
def _study(library: Library, setting: Setting, large: bool) -> Study:
    sample = overview.in_setting(library, setting)
    return Study(sample, (lambda: overview.latest(sample, _MOST_GAMES_BY_MOVE)) if large else None)
