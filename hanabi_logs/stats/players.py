"""Each player's rates, and how clues fare between each pair. Players are never ranked."""

import polars as pl

from hanabi_logs.stats.charges import MISTAKE
from hanabi_logs.stats.intervals import MIN_GAMES, estimate_rate
from hanabi_logs.stats.season import Season

MAX_PLAYERS = 12
# Under this many clues, one misreading moves a pair's rate by five points or more.
MIN_CLUES = 20
RATES = {
    "mistakes": "Mistakes per 100 moves",
    "costly": "Mistakes that cost points, per 100 moves",
    "clues": "Faulty clues per 100 given",
}


def regulars(seats: pl.DataFrame) -> list[str]:
    """The `MAX_PLAYERS` people with the most of these seats, in alphabetical order."""
    counts = seats.group_by("player").len().sort("len", "player", descending=[True, False])
    return sorted(counts["player"].head(MAX_PLAYERS), key=str.casefold)


def mistakes_behind(season: Season, rate: str) -> pl.DataFrame:
    """The rows of `season.charges` that one of `RATES` counts."""
    mistakes = season.charges.filter(MISTAKE)
    if rate == "clues":
        return mistakes.join(season.clues.select("number", "turn"), on=["number", "turn"])
    return mistakes.filter(pl.col("points") > 0) if rate == "costly" else mistakes


def player_rates(season: Season) -> pl.DataFrame:
    """One row per `rate` and regular `player`: `games`, `events`, `chances`, the share as `value`,
    `low` and `high`, and `enough`, which is false where there are too few games to go by.
    """
    given = season.clues.group_by("number", seat="giver").agg(clues_given=pl.len())
    seats = (
        season.seats.filter(pl.col("player").is_in(regulars(season.seats)))
        .join(given, on=["number", "seat"], how="left")
        .with_columns(pl.col("clues_given").fill_null(0))
    )
    return pl.concat(_rate(season, seats, rate) for rate in RATES)


def misread_clues(season: Season) -> pl.DataFrame:
    """One row per `giver` and `receiver` among the regulars, as `player_rates`.

    The chances are the clues whose response is known, and the events those that were misread.
    """
    per_game = (
        season.clues.lazy()
        .filter("answered")
        .group_by("number", "giver", "receiver")
        .agg(pl.len(), pl.col("misread").sum())
    )
    names = regulars(season.seats)
    named = with_names(season, per_game).filter(
        pl.col("giver").is_in(names), pl.col("receiver").is_in(names)
    )
    return (
        estimate_rate(named, pl.col("misread"), pl.col("len"), by=["giver", "receiver"])
        .with_columns(enough=pl.col("chances") >= MIN_CLUES)
        .sort(pl.col("giver", "receiver").str.to_lowercase())
        .collect()
    )


def with_names(season: Season, clues: pl.LazyFrame) -> pl.LazyFrame:
    """The same rows, with people in place of the seats `giver` and `receiver`."""
    for role in ("giver", "receiver"):
        names = season.seats.lazy().select("number", "player", pl.col("seat").alias(role))
        clues = clues.join(names, on=["number", role]).drop(role).rename({"player": role})
    return clues


def _rate(season: Season, seats: pl.DataFrame, rate: str) -> pl.DataFrame:
    counts = mistakes_behind(season, rate).lazy().group_by("number", "seat").agg(count=pl.len())
    chances = pl.col("clues_given" if rate == "clues" else "moves")
    per_game = seats.lazy().join(counts, on=["number", "seat"], how="left")
    return (
        estimate_rate(per_game, pl.col("count").fill_null(0), chances, by=["player"])
        .with_columns(rate=pl.lit(rate), enough=pl.col("games") >= MIN_GAMES)
        .sort(pl.col("player").str.to_lowercase(), "player")
        .collect()
    )
