"""The CPU time of a full review, on the games that are known to be slowest."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.evaluation.rows import Row
from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_bytes
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import Game


def figures(data: Path) -> Iterator[Row]:
    for path in sorted((data / "faults" / "other").glob("slow-*.json")):
        # The first run may have kernels to load.
        seconds = min(_seconds(path) for _ in range(2))
        yield Row(f"CPU seconds for `{path.name}`", f"{seconds:.1f}", "at most 5")


def _seconds(path: Path) -> float:
    (game,) = read_bytes(path.read_bytes(), path.name)
    assert isinstance(game, Game)
    started = time.process_time()
    review_game(Replay(game), Settings())
    return time.process_time() - started
