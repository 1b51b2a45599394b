"""`python -m benchmarks.forecast DATA [PART ...]` prints the forecast's and the coach's figures."""

import argparse
from pathlib import Path

from benchmarks.forecast import advice, people, speed

_PARTS = ("people", "speed", "bots", "early")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(_PARTS)}; by default, all")
    parser.add_argument("--games", type=int, default=500, help="how many decks the bots play")
    parser.add_argument("--seed", type=int, default=advice.HELD_OUT_SEED, help="of those decks")
    parser.add_argument("--tuning", action="store_true", help="the people's games tuned on")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(_PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    parts = {
        "people": lambda: people.figures(arguments.data, on_tuning=arguments.tuning),
        "speed": lambda: speed.figures(arguments.data),
        "bots": lambda: advice.endgame_figures(arguments.games, arguments.seed),
        "early": lambda: advice.early_figures(arguments.games // 10, arguments.seed),
    }
    print("| Figure | Measured | Target |\n|---|---|---|")
    for name in arguments.parts or _PARTS:
        for row in parts[name]():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
