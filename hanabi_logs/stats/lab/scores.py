"""How teams score, alone and with strangers. An unfinished game has no score, and is left out."""

from typing import Literal

import polars as pl

from hanabi_logs.rules import End
from hanabi_logs.stats.catalogue import IN_PROGRESS
from hanabi_logs.stats.lab.sample import SETTING, SampleSource, load

By = Literal["team", "agent"]

_OUTCOME = ("score", "stack_score", "perfect_score", "end")
_BOMBED_OUT = pl.col("end") == End.STRIKEOUT.word
_STRICT_SCORE = pl.when(_BOMBED_OUT).then(0).otherwise("score")


def scores(source: SampleSource, *, by: By = "team") -> pl.DataFrame:
    """One row per setting and team, or agent; a game counts once for each agent in it.

    `mean` is by each log's own rules. `strict_mean` scores a strike-out 0, and `lenient_mean`
    counts the stacks however the game ended. Rates are shares of `games`.
    """
    rows = _grouped(source, by).group_by(*SETTING, by).agg(_score_figures())
    return rows.sort(*SETTING, by).collect()


def score_distribution(source: SampleSource, *, by: By = "team") -> pl.DataFrame:
    """One row per setting, team or agent, and `score`: its `games`, and their `share`."""
    counts = _grouped(source, by).group_by(*SETTING, by, "score").agg(games=_count())
    share = pl.col("games") / pl.col("games").sum().over(*SETTING, by)
    return counts.with_columns(share=share).sort(*SETTING, by, "score").collect()


def cross_play(source: SampleSource) -> pl.DataFrame:
    """One row per setting, `agent` in one seat and `partners` in the others, as for `scores`,
    and with `strict_stderr` and `lenient_stderr`, as a cell may be shown by any of its means.

    A game counts for each agent that had just one seat, and for one that had them all.
    """
    agents = pl.col("agents")
    seats = _outcomes(source).with_columns(seat=pl.int_ranges("num_players")).explode("seat")
    others = pl.concat_list(agents.list.head("seat"), agents.list.slice(pl.col("seat") + 1))
    cells = seats.with_columns(agent=agents.list.get("seat"), partners=_team_name(others))
    cell = (*SETTING, "agent", "partners")
    self_play = (agents.list.n_unique() == 1) & (pl.col("seat") == 0)
    alone = ~others.list.contains(pl.col("agent"))
    figures = [
        *_score_figures(),
        _standard_error(_STRICT_SCORE).alias("strict_stderr"),
        _standard_error(pl.col("stack_score")).alias("lenient_stderr"),
    ]
    return cells.filter(self_play | alone).group_by(cell).agg(figures).sort(cell).collect()


def _outcomes(source: SampleSource) -> pl.LazyFrame:
    sample = load(source)
    agents = pl.col("players").list.eval(sample.agent(pl.element()))
    return sample.games.filter(~IN_PROGRESS).select("game_id", *SETTING, *_OUTCOME, agents=agents)


def _grouped(source: SampleSource, by: By) -> pl.LazyFrame:
    games, agents = _outcomes(source), pl.col("agents")
    if by == "team":
        return games.with_columns(team=_team_name(agents))
    if by == "agent":
        return games.with_columns(agent=agents.list.unique()).explode("agent")
    raise ValueError(f"by must be 'team' or 'agent', not {by!r}")


def _team_name(agents: pl.Expr) -> pl.Expr:
    """`hat` if it fills every seat, else each seat's agent, as in `hat + random + random`."""
    one_kind = agents.list.n_unique() == 1
    return (
        pl.when(one_kind).then(agents.list.first()).otherwise(agents.list.sort().list.join(" + "))
    )


def _score_figures() -> list[pl.Expr]:
    score, stacks = pl.col("score"), pl.col("stack_score")
    return [
        _count().alias("games"),
        *_mean_with_error(score, "mean", "stderr"),
        _STRICT_SCORE.mean().alias("strict_mean"),
        stacks.mean().alias("lenient_mean"),
        *_mean_with_error(score == pl.col("perfect_score"), "perfect_rate", "perfect_stderr"),
        *_mean_with_error(_BOMBED_OUT, "bomb_out_rate", "bomb_out_stderr"),
    ]


def _mean_with_error(values: pl.Expr, name: str, error_name: str) -> list[pl.Expr]:
    mean = values.cast(pl.Int64).sum() / _count()
    return [mean.alias(name), _standard_error(values).alias(error_name)]


def _standard_error(values: pl.Expr) -> pl.Expr:
    # Sums of whole numbers are exact, so the result does not depend on the order of the rows.
    values, n = values.cast(pl.Int64), _count()
    variance = ((values * values).sum() - values.sum() * (values.sum() / n)) / (n - 1)
    return pl.when(n > 1).then((variance / n).sqrt())


def _count() -> pl.Expr:
    return pl.len().cast(pl.Int64)
