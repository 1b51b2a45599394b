"""One sitting at the puzzles: which comes next, and how many were solved."""

from dataclasses import dataclass, field
from itertools import chain, count
from time import time_ns

import polars as pl

from hanabi_logs.library.puzzles import FindingPlace
from hanabi_logs.views.board.practice import PracticeAnswer

# A failed puzzle comes back after this many others, when its answer is no longer fresh.
PUZZLES_BETWEEN = 5
# They start from the clock, so that a restarted server repeats none that a browser still shows.
_numbers = count(time_ns() // 1_000_000)


@dataclass
class Drill:
    # Whether each puzzle's last answer solved it, in this sitting or an earlier one.
    results: dict[FindingPlace, bool] = field(default_factory=dict)
    current: FindingPlace | None = None
    number: int = 0  # tells the browser one puzzle from the next, and nothing of either
    answer: PracticeAnswer | None = None
    seen: list[FindingPlace] = field(default_factory=list)  # answered or skipped, in that order
    skipped: set[FindingPlace] = field(default_factory=set)
    tried: int = 0
    solved: int = 0

    def pick(self, mistakes: pl.DataFrame) -> FindingPlace | None:
        """The puzzle on show, if it is still among these; else a failed one, else a new one."""
        places = places_of(mistakes)
        if self.current not in places:
            resting = self.skipped.union(self.seen[-PUZZLES_BETWEEN:])
            new = (place for place in places if place not in self.results)
            waiting = chain(self.failed(mistakes), new)
            self.current = next((place for place in waiting if place not in resting), None)
            self.number, self.answer = next(_numbers), None
        return self.current

    def failed(self, mistakes: pl.DataFrame) -> list[FindingPlace]:
        """Those not yet solved after a try, the one that has waited longest first."""
        last_seen = {place: index for index, place in enumerate(self.seen)}
        failed = (place for place in places_of(mistakes) if self.results.get(place) is False)
        return sorted(failed, key=lambda place: last_seen.get(place, -1))

    def record(self, answer: PracticeAnswer) -> None:
        assert self.current
        self.seen.append(self.current)
        self.results[self.current] = answer.grade.solved is True
        self.answer = answer
        self.tried += 1
        self.solved += answer.grade.solved is True

    def move_on(self) -> None:
        if self.current and self.answer is None:
            self.seen.append(self.current)
            self.skipped.add(self.current)
        self.current = None

    def tally(self, mistakes: pl.DataFrame) -> str:
        """`3 of 5 solved · 12 to go · 2 to try again · 7 solved in all`."""
        places = places_of(mistakes)
        new = sum(place not in self.results and place not in self.skipped for place in places)
        failed = len(self.failed(mistakes))
        solved = sum(self.results.get(place, False) for place in places)
        parts = (
            self.tried and f"{self.solved} of {self.tried} solved",
            f"{new} to go",
            failed and f"{failed} to try again",
            solved > self.solved and f"{solved} solved in all",
        )
        return " · ".join(part for part in parts if part)


def places_of(mistakes: pl.DataFrame) -> list[FindingPlace]:
    return list(map(FindingPlace._make, mistakes.select(FindingPlace._fields).iter_rows()))
