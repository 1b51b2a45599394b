"""CPU time to read a game in each format, beside Python's own JSON parser.

python -m benchmarks.reading DATA_FOLDER
"""

import json
import sys
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hanabi_logs.formats import read_bytes, read_path, write_json, write_link, write_notation
from hanabi_logs.rules import Game

_COPIES = 20  # of the games, for the formats that are too quick to time on fewer


def main(data: Path) -> None:
    games = [game for game in read_path(data / "real/ah2ac2.jsonl") if isinstance(game, Game)]
    third, fourth = (
        [write_json(game, generation) for game in games] * _COPIES for generation in (3, 4)
    )
    files = {
        "JSON lines, generation 3": b"\n".join(third),
        "JSON lines, generation 4": b"\n".join(fourth),
        "JSON array": b"[" + b",".join(third) + b"]",
        "links": "\n".join(map(write_link, games)).encode(),
        "notation": "---\n".join(map(write_notation, games)).encode(),
        "AH2AC2 safetensors": (data / "formats/ah2ac2.safetensors").read_bytes(),
    }
    _report("json.loads alone, generation 3", lambda: sum(bool(json.loads(g)) for g in third))
    for name, file in files.items():
        _report(name, partial(_count_games, file))


def _count_games(file: bytes) -> int:
    return sum(isinstance(game, Game) for game in read_bytes(file, "benchmark"))


def _report(name: str, read: Callable[[], int]) -> None:
    games = read()
    seconds = min(timeit.repeat(read, timer=time.process_time, number=1, repeat=3))
    print(f"{name:32}{seconds / games * 1e6:8,.0f} µs a game")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
