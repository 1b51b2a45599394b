"""Games that were dealt the same cards, side by side."""

import polars as pl

from hanabi_logs.stats.season import Season


def repeated_deals(season: Season) -> pl.DataFrame:
    """One row per deal that was played more than once, the latest first: `deal_id`, `games`,
    the first game's `title`, and the `worst` and `best` score.
    """
    repeated = season.games.lazy().filter(pl.col("deal_id").is_duplicated())
    deals = repeated.group_by("deal_id").agg(
        pl.col("title").first(),
        games=pl.len(),
        worst=pl.col("score").min(),
        best=pl.col("score").max(),
        latest=pl.col("number").max(),
    )
    return deals.sort("latest", descending=True).drop("latest").collect()


def scores_by_turn(season: Season, games: pl.DataFrame) -> pl.DataFrame:
    """One row per turn of these games: `game_id`, `turn`, `stack_score`, `best_score`, and
    `same_move`, which is true until the games part ways.
    """
    turns = season.library.scan("turns", games["game_id"])
    move = pl.struct("action", "target", "value")
    agree = (move.n_unique() == 1) & (pl.len() == len(games))
    return (
        turns.sort("game_id", "turn")
        .with_columns(same_move=agree.over("turn"))
        .with_columns(pl.col("same_move").cum_min().over("game_id"))
        .select("game_id", "turn", "stack_score", "best_score", "same_move")
        .collect()
    )


def parting_turn(turns: pl.DataFrame) -> int | None:
    """The first turn on which the games of `scores_by_turn` differ."""
    parted: int | None = turns.select(pl.col("turn").filter(~pl.col("same_move")).min()).item()
    return parted
