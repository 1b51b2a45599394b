"""How many games tell a bot from the same bot with slips, by score and by points given up.

`python -m benchmarks.telling_apart` plays and reviews each side once, and then resamples.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hanabi_logs.bots import simulate
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.stats.lab.groups import game_figures

BOT, SLIPS, SEED = "hgroup-5", 0.02, 1
SIDES = {"steady": 0.0, "slipping": SLIPS}
MEASURES = {"Score": ("score", -1), "Points given up": ("given_up", 1)}  # and which way is worse
POWER, Z = 0.8, 1.96
TRIALS = 2_000
SIZES = sorted({round(10 * 1.1**step) for step in range(65)})


def fill(library: Library, games: int, jobs: int) -> None:
    """Both sides play the same decks, and are reviewed under the bot's own conventions."""
    for tag, slips in SIDES.items():
        played = simulate(BOT, games=games, seed=SEED, slips=slips, jobs=jobs)
        report = library.import_games(played, Settings(conventions=BOT), jobs=jobs)
        library.annotations.tag(report.game_ids, tag)


def power(better: NDArray[np.float64], worse: NDArray[np.float64], games: int) -> float:
    """How often two samples of that many games differ the right way by 1.96 standard errors."""
    rng = np.random.default_rng(SEED)
    one, other = (rng.choice(side, (TRIALS, games)) for side in (better, worse))
    error = np.sqrt((one.var(axis=1, ddof=1) + other.var(axis=1, ddof=1)) / games)
    return float(np.mean(other.mean(axis=1) - one.mean(axis=1) > Z * error))


def report(library: Library) -> None:

    figures = game_figures(library, SIDES)
    print(f"{len(figures) // len(SIDES)} games a side\n")
    print(f"| Measure | `{BOT}` | With {SLIPS:.0%} slips | Games a side |\n|---|---|---|---|")
    for title, (column, sign) in MEASURES.items():
        sides = [figures.filter(pl.col("tag") == tag)[column].drop_nulls() for tag in SIDES]
        better, worse = (sign * side.cast(pl.Float64).to_numpy() for side in sides)
        enough = (f"{size:,}" for size in SIZES if power(better, worse, size) >= POWER)
        means = (
            f"{s.mean():.2f} ± {s.std(ddof=1) / len(s) ** 0.5:.2f}"
            for s in (sign * better, sign * worse)
        )
        print(f"| {title} | {' | '.join(means)} | {next(enough, f'over {SIZES[-1]:,}')} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each side")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--library", type=Path, help="keep the games here, or reuse those in it")
    asked = parser.parse_args()
    with TemporaryDirectory() as scratch:
        library = Library(asked.library or scratch)
        if not library.num_games:
            fill(library, asked.games, asked.jobs)
        report(library)


if __name__ == "__main__":
    main()
