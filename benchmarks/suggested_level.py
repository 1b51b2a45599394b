"""`python -m benchmarks.suggested_level DATA`: the level suggested for bots of a known level."""

import argparse
from collections import defaultdict
from pathlib import Path

from benchmarks.conventions.tally import Tally, held_out
from hanabi_logs.engine import Replay
from hanabi_logs.review.levels import Shown, shown_by, suggestion_from


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the reference data")
    labelled = parser.parse_args().data / "labelled"
    by_level: dict[int, list[Shown]] = defaultdict(list)
    for name in ("clean.jsonl.gz", "advanced.jsonl.gz"):
        for label, game in Tally().games(labelled / name, held_out):
            by_level[label["level"]].append(shown_by(Replay(game)))
    print("| The bots' level | Games | Suggested |\n|---|---|---|")
    for level, games in sorted(by_level.items()):
        suggestion = suggestion_from(games)
        print(f"| {level} | {len(games)} | {suggestion and suggestion.profile} |")


if __name__ == "__main__":
    main()
