"""`python -m benchmarks.habits DATA` prints the figures of teams without conventions."""

import argparse
from itertools import chain
from pathlib import Path

from benchmarks.habits import advice, bots, people


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    parser.add_argument("--teams", type=int, default=100, help="of bots")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--tuning", action="store_true", help="the logs that were tuned on")
    given = parser.parse_args()
    rows = chain(
        people.figures(given.data, given.tuning),
        bots.figures(given.teams, given.seed),
        advice.figures(given.seed),
    )
    print("| Figure | Measured | Target |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
