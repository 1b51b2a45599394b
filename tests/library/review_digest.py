"""Records a digest of this version's reviews: `python -m tests.library.review_digest`.

The games are a fixed copy of some of the sample games. A digest has an entry for each table of
each review: a hash of what is exact, and a weighted sum of each column of floats.
"""

import argparse
import json
import re
from hashlib import blake2b
from math import isclose
from pathlib import Path

import numpy as np
import polars as pl

from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_path
from hanabi_logs.library import tables_of
from hanabi_logs.review import ANALYSER_VERSION, Settings, review_game

FOLDER = Path(__file__).with_name("digest")
RECORD = FOLDER / f"analyser-{ANALYSER_VERSION}.json"
COMMAND = "python -m tests.library.review_digest"
_SETTINGS = (  # of each game
    Settings(),
    Settings(conventions="hgroup-25"),
    Settings(conventions="bga"),
    Settings(conventions="hgroup-2"),
    Settings(conventions="none"),
    Settings(quick=True),
    Settings(conventions="hgroup-5"),
)
# Another machine's last digits may round a figure in a sentence the other way, or choose another
# of two equal moves. The columns of floats stand in for both.
_FIGURE = re.compile(r"\d+\.\d+|\d+%")
_LEFT_OUT = ("best_move", "top_moves")
_OF_GAMES = ["score", "end", "conventions", "review_notes"]  # the rest is the log and the settings
_NOISE = 0.005  # in a column's sum


def digest_today():
    games = zip(read_path(FOLDER / "games.jsonl"), _SETTINGS, strict=True)
    return {
        f"{game.source_id} {table}": digest_of(rows[_OF_GAMES] if table == "games" else rows)
        for game, settings in games
        for table, rows in tables_of([review_game(Replay(game), settings)]).items()
    }


def digest_of(rows):
    rows = rows.drop(_LEFT_OUT, strict=False)
    floats = rows.select(pl.col(pl.Float64))
    exact = rows.with_columns(pl.col(pl.Float64).is_null()).rows()
    text = _FIGURE.sub("", json.dumps(exact, default=str))
    weights = np.linspace(1, 2, len(rows))  # so that a value cannot move to another row unseen
    sums = {c.name: round(float(c.fill_null(0).to_numpy() @ weights), 4) for c in floats}
    return {"exact": blake2b(text.encode(), digest_size=6).hexdigest(), **sums}


def differences(old, new):
    return [
        f"{entry} ({name})"
        for entry in old | new
        for name in old.get(entry, {}) | new.get(entry, {})
        if not _agree(old.get(entry, {}).get(name), new.get(entry, {}).get(name))
    ]


def _agree(old, new):
    are_sums = isinstance(old, float) and isinstance(new, float)
    return isclose(old, new, rel_tol=0, abs_tol=_NOISE) if are_sums else old == new


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true", help="replace this version's digest")
    if not parser.parse_args().unreleased and RECORD.exists():
        parser.error(
            f"version {ANALYSER_VERSION} has its digest. Raise ANALYSER_VERSION, "
            "or give --unreleased if no release has had this one"
        )
    lines = (f"{json.dumps(entry)}: {json.dumps(sums)}" for entry, sums in digest_today().items())
    RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    for earlier in set(FOLDER.glob("analyser-*.json")) - {RECORD}:
        earlier.unlink()


if __name__ == "__main__":
    main()
