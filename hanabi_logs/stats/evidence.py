"""The turns behind a figure."""

from typing import NamedTuple

import polars as pl

from hanabi_logs.stats.players import with_names
from hanabi_logs.stats.season import Season

_COLUMNS = ("game_id", "title", "played_at", "turn", "text")


class CitedFindings(NamedTuple):
    """`rows` holds some of the `total`: `game_id`, `title`, `played_at`, `turn` and `text`."""

    total: int
    rows: pl.DataFrame


def finding_turns(
    season: Season, charges: pl.DataFrame, limit: int, skip: int = 0
) -> CitedFindings:
    """Some rows of `season.charges` in the review's words: the costliest first, then the latest."""
    order = (pl.col("points").round(6), "number", "turn", "kind")
    ranked = charges.sort(order, descending=[True, True, False, False])
    page = _titled(season, ranked.slice(skip, limit))
    findings = season.library.scan("findings", page["game_id"])
    texts = findings.select("game_id", "turn", "kind", "text").collect()
    rows = page.join(texts, on=["game_id", "turn", "kind"], how="left", maintain_order="left")
    return CitedFindings(len(charges), rows.select(_COLUMNS))


def misread_turns(
    season: Season, giver: str, receiver: str, limit: int, skip: int = 0
) -> CitedFindings:
    """The clues between two people that were misread, the latest first, with both readings."""
    misread = with_names(season, season.clues.lazy().filter("misread"))
    clues = misread.filter(giver=pl.lit(giver), receiver=pl.lit(receiver)).collect()
    page = _titled(
        season, clues.sort("number", "turn", descending=[True, False]).slice(skip, limit)
    )
    readings = pl.format("Turn {}: {} {}", "turn", "meant", "taken")
    texts = season.library.scan("clues", page["game_id"]).select("game_id", "turn", text=readings)
    rows = page.join(texts.collect(), on=["game_id", "turn"], how="left", maintain_order="left")
    return CitedFindings(len(clues), rows.select(_COLUMNS))


def tried_turns(season: Season, tries: pl.DataFrame, limit: int, skip: int = 0) -> CitedFindings:
    """Some rows of `Learning.tries`: those not understood first, then the latest."""
    ranked = tries.sort(
        "understood", "number", "turn", descending=[False, True, False], nulls_last=True
    )
    page = _titled(season, ranked.slice(skip, limit))
    clues = season.library.scan("clues", page["game_id"])
    outcome = pl.col("understood").replace_strict(
        {True: "Understood.", False: "Not understood."}, default="The game leaves it open."
    )
    text = pl.concat_str(outcome, "meant", "taken", separator=" ", ignore_nulls=True)
    readings = clues.select("game_id", "turn", "meant", "taken").collect()
    rows = page.join(readings, on=["game_id", "turn"], how="left", maintain_order="left")
    return CitedFindings(len(tries), rows.with_columns(text=text).select(_COLUMNS))


def loss_turns(season: Season, moves: pl.DataFrame, limit: int, skip: int = 0) -> CitedFindings:
    """Some rows of `season.losses`: the largest first, then the latest."""
    ranked = moves.lazy().sort("loss", "number", "turn", descending=[True, True, False])
    page = _titled(season, ranked.slice(skip, limit).collect())
    kind = pl.col("action").cast(pl.String).str.extract("play|discard|clue", 0)
    text = pl.format("A {}, {} points behind the best move.", kind, pl.col("loss").round(2))
    return CitedFindings(len(moves), page.with_columns(text=text).select(_COLUMNS))


def whole_games(games: pl.DataFrame, limit: int, skip: int = 0) -> CitedFindings:
    """Some rows of `season.games`, the latest first. `turn` is null."""
    text = pl.format(
        "{} scored {} of {}.", pl.col("players").list.join(", "), "score", "perfect_score"
    )
    rows = games.reverse().slice(skip, limit).with_columns(turn=pl.lit(None, pl.Int32), text=text)
    return CitedFindings(len(games), rows.select(_COLUMNS))


def _titled(season: Season, rows: pl.DataFrame) -> pl.DataFrame:
    games = season.games.select("number", "game_id", "title", "played_at")
    return rows.join(games, on="number", maintain_order="left")
