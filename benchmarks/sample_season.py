"""Makes the sample season: `python -m benchmarks.sample_season data`."""

import argparse
from datetime import UTC, datetime, timedelta
from pathlib import Path

from hanabi_logs.bots import Team
from hanabi_logs.formats import write_json
from hanabi_logs.rules import Game, Rules, parse_variant, seeded_deck

FILE_NAME = "season-played-by-bots.jsonl"
NAMES = ("Alice (bot)", "Bob (bot)", "Cathy (bot)", "Donald (bot)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    lines = []
    for number in range(30):
        players = NAMES[: 4 if number % 3 == 2 else 3]
        rules = Rules(variant="6 Suits") if number % 8 == 7 else Rules()
        seed = f"season-{number + 1}"
        deal = Game(
            players=players,
            rules=rules,
            deck=seeded_deck(parse_variant(rules.variant), seed),
            source_id=seed,
            seed=seed,
            played_at=datetime(2026, 1, 9, 19, tzinfo=UTC) + timedelta(weeks=number),
        )
        team = Team.of(["hgroup-3"], len(players), slips=0.04)
        lines.append(write_json(team.play(deal, seed)) + b"\n")
    (parser.parse_args().folder / FILE_NAME).write_bytes(b"".join(lines))


if __name__ == "__main__":
    main()
