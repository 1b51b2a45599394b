"""Seeded decks, on which the bots are measured."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from hanabi_logs.bots.simulation import Run
from hanabi_logs.parallel import process_pool
from hanabi_logs.rules import Game

HELD_OUT_SEED = 2027  # the evaluator was trained on decks of its own, and tuned on seed 77
YARDSTICK = "hgroup-5"
_DECKS_PER_TASK = 5

_Result = TypeVar("_Result")


class Decks(NamedTuple):
    games: int
    table_sizes: Sequence[int]
    variant: str
    seed: int
    jobs: int

    def each(self, work: Callable[[Game], _Result], players: int) -> list[_Result]:
        """`work` is given each deal, before its first move."""
        run = Run.of(YARDSTICK, players=players, seed=self.seed, variant=self.variant)
        deals = map(run.deal, range(1, self.games + 1))
        if self.jobs == 1:
            return list(map(work, deals))
        with process_pool(self.jobs) as pool:
            return list(pool.map(work, deals, chunksize=_DECKS_PER_TASK))
