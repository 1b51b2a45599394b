"""How each agent plays, whatever it scores."""

import polars as pl

from hanabi_logs.stats.lab.moves import IS_CLUE, moves
from hanabi_logs.stats.lab.sample import SETTING, Sample, SampleSource, load

_AGENT = (*SETTING, "agent")


def behaviour(source: SampleSource) -> pl.DataFrame:
    """One row per setting and agent, pooled over its `games` and `turns`.

    `communicativeness` is clues given / turns begun with a token. `information_per_play`, from 0
    to 2, is how many of a played card's colour and rank a clue had touched, over all attempts.
    Each has a standard error that takes games as the independent units. `action_entropy` is in
    bits.
    """
    sample = load(source)
    made = moves(sample).join(_clued_ways(sample), on=["game_id", "target"], how="left")
    is_play = pl.col("kind") == "play"
    by_game = made.group_by(*_AGENT, "game_id").agg(
        turns=pl.len(),
        clues=IS_CLUE.sum(),
        chances=pl.col("had_token").sum(),
        ways=pl.col("ways").filter(is_play).sum(),
        plays=is_play.sum(),
    )
    pooled = by_game.group_by(_AGENT).agg(
        pl.len().cast(pl.Int64).alias("games"),
        pl.col("turns").cast(pl.Int64).sum(),
        *_ratio("clues", "chances", "communicativeness"),
        *_ratio("ways", "plays", "information_per_play"),
    )
    actions = made.group_by(*_AGENT, "action").len()
    # Rounded, since the last digits of a sum depend on the order in which threads deliver rows.
    spread = actions.group_by(_AGENT).agg(action_entropy=pl.col("len").entropy(2).round(9).abs())
    return pooled.join(spread, on=_AGENT).sort(_AGENT).collect()


def _clued_ways(sample: Sample) -> pl.LazyFrame:
    """One row per touched card (`target`): `ways` is 2 if both kinds of clue touched it, else 1."""
    touches = sample.clues.select("game_id", "action", target="touched").explode("target")
    return touches.group_by("game_id", "target").agg(ways=pl.col("action").n_unique())


def _ratio(events: str, chances: str, name: str) -> list[pl.Expr]:
    """A pooled ratio and its standard error, from one row per game. Null without a chance."""
    x, y, games = pl.col(events).cast(pl.Int64), pl.col(chances).cast(pl.Int64), pl.len()
    ratio = x.sum() / y.sum()
    residue = (x * x).sum() - 2 * ratio * (x * y).sum() + ratio**2 * (y * y).sum()
    error = (residue.clip(lower_bound=0) * games / (games - 1)).sqrt() / y.sum()
    return [
        ratio.fill_nan(None).alias(name),
        pl.when(games > 1).then(error.fill_nan(None)).alias(f"{name}_stderr"),
    ]
