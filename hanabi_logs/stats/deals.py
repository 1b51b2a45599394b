"""Games that were dealt the same cards, side by side."""

import polars as pl

from hanabi_logs.stats.filters import values_in
from hanabi_logs.stats.season import Season


def repeated_deals(season: Season, among: pl.DataFrame | None = None) -> pl.DataFrame:
    """One row per deal of the season that was played more than once, the latest first: `deal_id`,
    the `title` of the season's first game on it, `games`, and the `worst` and `best` score.

    `among` is the catalogue to look for a deal's games in, if that is more than the season.
    """
    games = season.games if among is None else among
    repeated = games.lazy().filter(pl.col("deal_id").is_duplicated())
    scores = repeated.group_by("deal_id").agg(
        games=pl.len(), worst=pl.col("score").min(), best=pl.col("score").max()
    )
    ours = season.games.lazy().group_by("deal_id")
    deals = ours.agg(pl.col("title").first(), latest=pl.col("number").max())
    return deals.join(scores, on="deal_id").sort("latest", descending=True).drop("latest").collect()


def games_on_deal(season: Season, among: pl.DataFrame, deal_id: str) -> pl.DataFrame:
    """A catalogue's games on one deal, the team's own first.

    The season's come before the others, then those whose players have the most games in the
    season, then the latest.
    """
    games = among.filter(deal_id=deal_id).reverse()
    regulars = dict(values_in(season.games, "players").iter_rows())
    played = pl.element().replace_strict(regulars, default=0, return_dtype=pl.Int64)
    return games.sort(
        pl.col("game_id").is_in(season.games.filter(deal_id=deal_id)["game_id"].implode()),
        pl.col("players").list.eval(played).list.sum(),
        descending=True,
        maintain_order=True,
    )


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
