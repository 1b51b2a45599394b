"""Narrowing the catalogue to the games that a reader asks about."""

from dataclasses import dataclass, replace
from datetime import date

import polars as pl


@dataclass(frozen=True, slots=True, kw_only=True)
class GameFilter:
    """An empty field lets every game through."""

    search: str = ""  # words that must all occur in the title, a name, a tag, the file or the id
    players: tuple[str, ...] = ()  # all of them played
    as_team: bool = False  # then most of `players` are enough
    tags: tuple[str, ...] = ()  # it has one of them, in any letter case
    variants: tuple[str, ...] = ()
    sizes: tuple[int, ...] = ()
    # The first and last day of play, in UTC. With either, a game that has no date does not pass.
    since: date | None = None
    until: date | None = None

    def apply(self, games: pl.DataFrame) -> pl.DataFrame:
        """The rows of a catalogue that pass."""
        tests = [pl.col("players").list.contains(pl.lit(name)) for name in self.players]
        if self.as_team and tests:
            tests = [pl.sum_horizontal(tests) >= majority(len(tests))]
        tests += [
            _searchable().str.contains(word, literal=True) for word in self.search.lower().split()
        ]
        if self.tags:
            is_wanted = pl.element().str.to_lowercase().is_in([tag.lower() for tag in self.tags])
            tests.append(pl.col("tags").list.eval(is_wanted).list.any())
        if self.variants:
            tests.append(pl.col("variant").is_in(self.variants))
        if self.sizes:
            tests.append(pl.col("num_players").is_in(self.sizes))
        if self.since:
            tests.append(pl.col("played_at").dt.date() >= self.since)
        if self.until:
            tests.append(pl.col("played_at").dt.date() <= self.until)
        return games.lazy().filter(tests).collect() if tests else games

    def undated_left_out(self, games: pl.DataFrame) -> int:
        """How many rows of a catalogue fail only because they have no date."""
        if not (self.since or self.until):
            return 0
        undated = games.filter(pl.col("played_at").is_null())
        return len(replace(self, since=None, until=None).apply(undated))


def majority(count: int) -> int:
    """The fewest that are most of so many."""
    return count // 2 + 1


def values_in(games: pl.DataFrame, column: str) -> pl.DataFrame:
    """One row per value of a catalogue's column, commonest first: `value`, `games`."""
    values = games.select(value=column)
    if isinstance(games.schema[column], pl.List):
        values = values.explode("value").drop_nulls()
    counts = values.group_by("value").agg(games=pl.len())
    return counts.sort("games", "value", descending=[True, False])


def _searchable() -> pl.Expr:
    lists = pl.col("players", "logged_players", "tags").list.join(" ")
    texts = pl.col("title", "source", "source_id", "variant")
    return pl.concat_str(texts, lists, separator=" ", ignore_nulls=True).str.to_lowercase()
