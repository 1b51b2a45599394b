"""Games from the reference data, and the ratios that are summed over them."""

import gzip
import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_bytes
from hanabi_logs.review import Review, Settings, review_game
from hanabi_logs.rules import Game, Verdict

Lines = Callable[[int], bool]  # which lines of a file to take, counting from 1


def held_out(line: int) -> bool:
    """The third of each file that no rule was tuned on."""
    return line % 3 == 0


def tuning(line: int) -> bool:
    return not held_out(line)


class Figure(NamedTuple):
    wording: str
    form: str = "{:.1%}"
    counts_misses: bool = False  # so the lower it is, the better


class Tally:
    """Named ratios. It also keeps where each one fell short, for whoever works on a rule."""

    def __init__(self) -> None:
        self.parts: dict[str, float] = defaultdict(float)
        self.wholes: dict[str, float] = defaultdict(float)
        self.places: dict[tuple[str, bool], list[str]] = defaultdict(list)
        self.groups: dict[str, Tally] = defaultdict(Tally)  # the same ratios, for some of the games
        self.line = 0

    def add(self, name: str, part: float, whole: float = 1) -> None:
        self.parts[name] += part
        self.wholes[name] += whole

    def count(self, name: str, turn: int, is_so: bool) -> None:
        self.add(name, is_so)
        self.places[name, is_so].append(f"{self.line}:{turn}")

    def ratio(self, name: str) -> float:
        return self.parts[name] / self.wholes[name]

    def games(self, path: Path, lines: Lines) -> Iterator[tuple[Any, Game]]:
        """Each line as JSON, and its game."""
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        for number, line in enumerate(content.splitlines(), 1):
            if lines(number):
                self.line, label = number, json.loads(line)
                (game,) = read_bytes(json.dumps(label.get("game", label)).encode(), "game.json")
                assert isinstance(game, Game)
                yield label, game

    def review(self, game: Game, conventions: str) -> Review:
        started = time.process_time()
        review = review_game(Replay(game), Settings(conventions=conventions))
        self.add("seconds", time.process_time() - started)
        return review


def mistakes_in(review: Review) -> dict[int, int | None]:
    """By turn, the seat accused."""
    return {row.turn: row.seat for row in review.findings if row.verdict is Verdict.MISTAKE}
