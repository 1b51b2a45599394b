"""What the next player does after each action, and how much the one tells of the other."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hanabi_logs.stats.lab.moves import moves
from hanabi_logs.stats.lab.sample import SETTING, SampleSource, load

_PAIR = (*SETTING, "agent", "responder")
_SHUFFLES = 10
_FIGURES = ("response_entropy", "coordination", "shuffled_coordination")


def action_response(source: SampleSource) -> pl.DataFrame:
    """One row per setting, `agent`, next player (`responder`), `action` and `response` that occur.

    `share` is `count` / the times that this responder moved after this agent's action.
    """
    made = moves(load(source))
    replies = made.select("game_id", turn=pl.col("turn") - 1, responder="agent", response="action")
    cell = (*_PAIR, "action", "response")
    counts = made.join(replies, on=["game_id", "turn"]).group_by(cell).len("count")
    count = pl.col("count").cast(pl.Int64)
    return (
        counts.with_columns(count, share=count / count.sum().over(*_PAIR, "action"))
        .sort(cell)
        .collect()
    )


def coordination(source: SampleSource) -> pl.DataFrame:
    """One row per setting, `agent` and `responder`, over their `pairs` of moves, in bits.

    `response_entropy` is the entropy of the pairs, and `coordination` their mutual information.
    Few pairs inflate it: `shuffled_coordination` is what is left with the responses shuffled.
    """
    cells = action_response(source)
    pairs = cells.group_by(_PAIR, maintain_order=True).agg(
        pl.col("action", "response").rank("dense") - 1, "count"
    )
    figures = [_figures(*row) for row in pairs.select("action", "response", "count").iter_rows()]
    return pairs.select(*_PAIR, pairs=pl.col("count").list.sum()).hstack(
        pl.DataFrame(figures, dict.fromkeys(_FIGURES, pl.Float64), orient="row")
    )


def _figures(actions: list[int], responses: list[int], counts: list[int]) -> tuple[float, ...]:
    first, second = np.repeat(actions, counts), np.repeat(responses, counts)
    apart = _entropy(first) + _entropy(second)
    first *= max(responses) + 1  # so that a sum names a pair
    together = _entropy(first + second)
    rng = np.random.default_rng(0)
    by_chance = np.mean([_entropy(first + rng.permutation(second)) for _ in range(_SHUFFLES)])
    return together, max(apart - together, 0.0), max(apart - float(by_chance), 0.0)


def _entropy(codes: NDArray[np.int64]) -> float:
    counts = np.bincount(codes)
    shares = counts[counts > 0] / len(codes)
    return abs(float(shares @ np.log2(shares)))
