"""Checks and times hindsight on the reference games: `python -m benchmarks.hindsight DATA`."""

import argparse
import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any

from hanabi_logs.engine import Replay, State
from hanabi_logs.formats import read_bytes, read_path
from hanabi_logs.hindsight import Hindsight, best_scores
from hanabi_logs.rules import End, Game

Known = list[int] | None  # the best score by turn, where the reference data has it

SOURCES = {
    "people": "hindsight/human.jsonl.gz",
    "pyhanabi": "real/pyhanabi-expected.jsonl.gz",
    "synthetic": "hindsight/synthetic.jsonl.gz",
    "variants": "conformance/variants.jsonl.gz",
    "options": "conformance/options.jsonl.gz",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of reference data")
    parser.add_argument("--sources", nargs="+", choices=SOURCES, default=list(SOURCES))
    parser.add_argument("--effort", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, help="take one game in so many")
    arguments = parser.parse_args()
    print("source       games  faults  settled  with an answer  median ms  mean ms  worst ms")
    for source in arguments.sources:
        games = list(read_source(arguments.data, source, arguments.every))
        report(source, games, arguments.effort)
    print("Py-Hanabi, measured separately, takes 8,000 to 26,000 ms for one answer.")


def report(source: str, games: list[tuple[Game, Known]], effort: int) -> None:
    best_scores(Replay(games[0][0]))  # compiling is not timed
    times, settled, faulty = [], [], 0
    for game, known in games:
        replay = Replay(game)
        start = process_time()
        hindsight = best_scores(replay, effort)
        times.append(1000 * (process_time() - start))
        assert hindsight  # every card of these games is known
        settled.append(hindsight.lower == hindsight.upper)
        faulty += any(faults(replay, hindsight, known))
    answered = [done for done, (_, known) in zip(settled, games, strict=True) if known]
    print(
        f"{source:10} {len(games):7} {faulty:7} {mean(settled):8.1%}"
        f" {f'{sum(answered)} of {len(answered)}':>15}"
        f" {median(times):10.2f} {mean(times):8.1f} {max(times):9.0f}",
        flush=True,
    )


def read_source(data: Path, source: str, every: int = 1) -> Iterator[tuple[Game, Known]]:
    with gzip.open(data / SOURCES[source]) as file:
        lines: list[dict[str, Any]] = list(map(json.loads, file.readlines()[::every]))
    if source == "pyhanabi":
        legal = {line["file"]: line.get("best") for line in lines if "illegal_turn" not in line}
        for game in read_path(data / "real/pyhanabi-logs.zip"):
            if isinstance(game, Game) and (name := Path(game.source).name) in legal:
                yield game, legal[name]
        return
    for line in lines:
        (game,) = read_bytes(json.dumps(line["game"]).encode(), "game.json")
        assert isinstance(game, Game), game
        yield game, line.get("best")


def faults(replay: Replay, hindsight: Hindsight, known: Known, every: int = 1) -> Iterator[str]:
    """What is wrong with the bounds, or with the line from every so many turns."""
    lower, upper = hindsight.lower, hindsight.upper
    if any(list(bounds) != sorted(bounds, reverse=True) for bounds in (lower, upper)):
        yield "a bound rises"
    if replay.final.is_over and lower[-1] != _score(replay.final):
        yield "the last bound is not the final score"
    for turn, best in enumerate(known or lower):
        if not lower[turn] <= best <= upper[turn]:
            yield f"turn {turn}: {best} is outside {lower[turn]} to {upper[turn]}"
    for state in replay.states[::every]:
        end = state.apply(*hindsight.line(state.turn))
        if not end.is_over or _score(end) != lower[state.turn]:
            yield f"turn {state.turn}: the line does not end on {lower[state.turn]}"


def _score(end: State) -> int:
    keeps = end.end in (End.UNFINISHED, End.NORMAL) or end.rules.keep_score_on_loss
    return end.stack_score if keeps else 0


if __name__ == "__main__":
    main()
