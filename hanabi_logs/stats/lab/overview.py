"""Cuts a large library, and its tables, down to what one page can show."""

from dataclasses import replace
from typing import NamedTuple

import polars as pl

from hanabi_logs.library.reading import is_among
from hanabi_logs.stats.catalogue import IN_PROGRESS
from hanabi_logs.stats.lab.sample import SETTING, Sample, SampleSource, load


class Setting(NamedTuple):
    variant: str
    num_players: int


def settings(source: SampleSource) -> dict[Setting, int]:
    """How many games each setting has, commonest first."""
    counts = load(source).games.group_by(SETTING).len()
    ordered = counts.sort("len", *SETTING, descending=[True, False, False]).collect()
    return {Setting(variant, players): games for variant, players, games in ordered.iter_rows()}


def in_setting(source: SampleSource, setting: Setting) -> Sample:
    tests = (pl.col(column) == value for column, value in setting._asdict().items())
    return load(source, pl.all_horizontal(tests))


def unfinished(source: SampleSource) -> pl.DataFrame:
    """The `game_id` of each game that has no final score."""
    return load(source).games.filter(IN_PROGRESS).select("game_id").collect()


def latest(sample: Sample, count: int) -> Sample:
    """The games of a library that were imported last."""
    games = sample.games.top_k(count, by="import_order").collect()
    theirs = is_among(games["game_id"].to_list())
    turns, clues = sample.turns.filter(theirs), sample.clues.filter(theirs)
    return replace(sample, games=games.lazy(), turns=turns, clues=clues)


def commonest(table: pl.DataFrame, *columns: str, count: int, by: str = "games") -> pl.DataFrame:
    """The rows of the `count` values of each column that have the most games."""
    for column in columns:
        totals = table.group_by(column).agg(pl.col(by).sum())
        kept = totals.sort(by, column, descending=[True, False]).head(count)
        table = table.filter(pl.col(column).is_in(kept[column].implode()))
    return table
