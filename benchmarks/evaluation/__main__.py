"""`python -m benchmarks.evaluation DATA [PART ...]` prints the evaluator's figures."""

import argparse
from pathlib import Path

from benchmarks.conventions.tally import held_out, tuning
from benchmarks.evaluation import advice, coach, losses, people, speed
from benchmarks.evaluation.decks import HELD_OUT_SEED, Decks
from hanabi_logs.rules import NO_VARIANT

_PARTS = ("people", "planted", "skill", "speed", "advice", "coach")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(_PARTS)}; by default, all")
    parser.add_argument("--games", type=int, help="decks for each table size")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 5])
    parser.add_argument("--variant", default=NO_VARIANT)
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED, help="of the decks")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--tuning", action="store_true", help="the logs that were tuned on")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(_PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    lines = tuning if given.tuning else held_out

    def decks(games: int) -> Decks:
        return Decks(given.games or games, given.players, given.variant, given.seed, given.jobs)

    parts = {
        "people": lambda: people.figures(given.data, lines),
        "planted": lambda: losses.planted_figures(given.data, lines),
        "skill": lambda: losses.skill_figures(decks(400)),
        "speed": lambda: speed.figures(given.data),
        "advice": lambda: advice.figures(decks(200)),
        "coach": lambda: coach.figures(decks(1000)),
    }
    print("| Figure | Measured | Target |\n|---|---|---|")
    for name in given.parts or _PARTS:
        for row in parts[name]():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
