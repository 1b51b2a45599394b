"""How the games went: the headline figures and their trends."""

from typing import NamedTuple

import polars as pl

from hanabi_logs.rules import End
from hanabi_logs.stats.catalogue import IN_PROGRESS
from hanabi_logs.stats.intervals import estimate_mean, estimate_rate
from hanabi_logs.stats.season import Season

MAX_PERIODS = 12
MIN_PERIOD_GAMES = 10
RUN_COLUMNS = {
    "first": pl.col("number").min(),
    "last": pl.col("number").max(),
    "since": pl.col("played_at").min(),
    "until": pl.col("played_at").max(),
}
_PLAYED_OUT = pl.col("end") == End.NORMAL.word
_PERFECT = pl.col("score") == pl.col("perfect_score")
_STRUCK_OUT = pl.col("end") == End.STRIKEOUT.word


class Measure(NamedTuple):
    """A figure over games. It is `value` times `scale`, followed by `unit`."""

    label: str
    per_game: pl.Expr
    chances: pl.Expr | None = None  # makes it a rate; else it is in points
    scale: int = 1
    unit: str = ""
    needs_ledger: bool = False
    among: pl.Expr | None = None  # the games that it is taken over, if not all

    def estimate(self, games: pl.DataFrame, *by: str, **others: pl.Expr) -> pl.LazyFrame:
        """One row per group: `others`, `games`, `value`, `low`, `high`."""
        if self.chances is None:
            most = games["perfect_score"].max()
            rows = estimate_mean(games.lazy(), self.per_game, by=by, out_of=None, **others)
            rows = rows.with_columns(pl.col("high").clip(upper_bound=pl.lit(most, pl.Float64)))
        else:
            rows = estimate_rate(games.lazy(), self.per_game, self.chances, by=by, **others)
        return rows.select(*others, "games", pl.col("value", "low", "high") * self.scale)


_ONCE = pl.col("game_id").is_not_null()  # each game is one chance
MEASURES = {
    "score": Measure("Mean score", pl.col("score"), among=~IN_PROGRESS),
    "played_out": Measure("Mean score, if played out", pl.col("score"), among=_PLAYED_OUT),
    "perfect": Measure("Perfect games", _PERFECT, _ONCE, 100, "%", among=~IN_PROGRESS),
    "struck_out": Measure("Strike-outs", _STRUCK_OUT, _ONCE, 100, "%", among=~IN_PROGRESS),
    "mistakes": Measure(
        "Mistakes per 100 moves", pl.col("mistakes"), pl.col("turns"), 100, needs_ledger=True
    ),
    "cost": Measure("Points a game lost to mistakes", pl.col("cost"), needs_ledger=True),
}


def summary(season: Season) -> pl.DataFrame:
    """One row per measure: `measure`, `label`, `unit`, `games`, `value`, `low`, `high`."""
    rows = (
        measure.estimate(_games_for(season, measure)).with_columns(
            measure=pl.lit(name), label=pl.lit(measure.label), unit=pl.lit(measure.unit)
        )
        for name, measure in MEASURES.items()
    )
    return pl.concat(part.collect() for part in rows)


def trend(season: Season, measure: str) -> pl.DataFrame:
    """One row per run of consecutive games: `first`, `last`, `since`, `until` and the estimate.

    `first` and `last` count the season's games from 1.
    """
    games = _games_for(season, MEASURES[measure]).with_columns(period=run_of_games())
    return MEASURES[measure].estimate(games, "period", **RUN_COLUMNS).sort("first").collect()


def run_of_games() -> pl.Expr:
    """For rows in the order of play, the run that each falls in."""
    runs = (pl.len() // MIN_PERIOD_GAMES).clip(1, MAX_PERIODS)
    return pl.int_range(pl.len()) * runs // pl.len()


def game_by_game(season: Season, measure: str) -> pl.DataFrame:
    """One row per game: `number`, `game_id`, `title`, `value`, `played_at`."""
    chosen = MEASURES[measure]
    value = chosen.per_game.cast(pl.Float64) * chosen.scale
    if chosen.chances is not None:
        value = (value / chosen.chances).fill_nan(None)
    games = _games_for(season, chosen)
    return games.select("number", "game_id", "title", value.alias("value"), "played_at")


def _games_for(season: Season, measure: Measure) -> pl.DataFrame:
    """The games that a measure is taken over."""
    games = season.reviewed if measure.needs_ledger else season.games
    return games if measure.among is None else games.filter(measure.among)


def games_behind(season: Season, measure: str) -> pl.DataFrame:
    """The games that a measure counts: for a share of games, only those in that share."""
    chosen = MEASURES[measure]
    games = _games_for(season, chosen)
    return games.filter(chosen.per_game) if chosen.chances is _ONCE else games
