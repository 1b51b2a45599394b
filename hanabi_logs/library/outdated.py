"""Which stored reviews a new one would change."""

from collections.abc import Iterator
from enum import Enum, auto

import polars as pl

from hanabi_logs.conventions.profiles import AUTO
from hanabi_logs.library.last_word import LastWord
from hanabi_logs.library.reading import is_among
from hanabi_logs.library.reviews import corrections_in
from hanabi_logs.library.teams import played_by
from hanabi_logs.review import ANALYSER_VERSION


class Outdated(Enum):
    """Why a review should be made again."""

    VERSION = auto()  # an earlier version made it
    TEAM = auto()  # its players' team has since been named, changed or deleted
    CORRECTION = auto()  # the review that should have followed a correction was interrupted


def outdated_among(games: pl.LazyFrame, last_word: LastWord) -> dict[str, Outdated]:
    """By id, for rows of `games`."""
    older = games.filter(pl.col("analyser_version") < ANALYSER_VERSION).select("game_id").collect()
    reviewed = games.filter(~pl.col("quick"))
    return (
        dict.fromkeys(older["game_id"], Outdated.VERSION)
        | dict.fromkeys(_under_other_conventions(reviewed, last_word), Outdated.TEAM)
        | dict.fromkeys(_with_other_corrections(reviewed, last_word), Outdated.CORRECTION)
    )


def _under_other_conventions(games: pl.LazyFrame, last_word: LastWord) -> Iterator[str]:
    games = games.filter(conventions_asked=AUTO)
    if not last_word.teams:
        games = games.drop_nulls("conventions_toml")
    rows = games.select("game_id", "players", "conventions_toml").collect()
    members = [player for team in last_word.teams for player in team.players]
    concerned = rows["conventions_toml"].is_not_null() | played_by(rows, members, last_word.aliases)
    tables = rows.filter(concerned).group_by("players", "conventions_toml", maintain_order=True)
    for players, toml, game_ids in tables.agg("game_id").iter_rows():
        team = last_word.team_of(players)
        if toml != (team.toml if team else None):
            yield from game_ids


def _with_other_corrections(games: pl.LazyFrame, last_word: LastWord) -> Iterator[str]:
    concerned = games.filter(
        is_among(last_word.corrections) | (pl.col("corrections").list.len() > 0)
    )
    for row in concerned.select("game_id", "corrections").collect().iter_rows(named=True):
        if corrections_in(row) != last_word.corrections.get(row["game_id"], ()):
            yield row["game_id"]
