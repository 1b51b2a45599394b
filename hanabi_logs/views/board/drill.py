"""One sitting at the puzzles: which have been seen, and how many were solved."""

from dataclasses import dataclass, field
from itertools import count
from time import time_ns
from typing import NamedTuple

import polars as pl

from hanabi_logs.views.board.practice import Answer

# They start from the clock, so that a restarted server repeats none that a browser still shows.
_numbers = count(time_ns() // 1_000_000)


class Place(NamedTuple):
    """Where a finding is."""

    game_id: str
    turn: int
    kind: str


@dataclass
class Drill:
    current: Place | None = None
    number: int = 0  # tells the browser one puzzle from the next, and nothing of either
    answer: Answer | None = None
    done: set[Place] = field(default_factory=set)
    tried: int = 0
    solved: int = 0

    def pick(self, mistakes: pl.DataFrame) -> Place | None:
        """The puzzle on show, if it is still among these mistakes; else the first not yet done."""
        places = _places(mistakes)
        if self.current not in places:
            self.current = next((place for place in places if place not in self.done), None)
            self.number, self.answer = next(_numbers), None
        return self.current

    def record(self, answer: Answer) -> None:
        self._mark_done()
        self.answer = answer
        self.tried += 1
        self.solved += answer.grade.solved is True

    def move_on(self) -> None:
        self._mark_done()
        self.current = None

    def tally(self, mistakes: pl.DataFrame) -> str:
        left = f"{sum(place not in self.done for place in _places(mistakes))} to go"
        return f"{self.solved} of {self.tried} solved · {left}" if self.tried else left

    def _mark_done(self) -> None:
        if self.current:
            self.done.add(self.current)


def _places(mistakes: pl.DataFrame) -> list[Place]:
    return list(map(Place._make, mistakes.select(Place._fields).iter_rows()))
