"""`python -m training FOLDER` makes the training games in FOLDER, and from them the weights.

It can be stopped and run again: the games and the networks that it has finished are kept.
"""

import argparse
import shutil
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from safetensors.torch import load_model, save_model

from hanabi_logs.evaluation.network import HABIT_WEIGHTS_FILE, WEIGHTS_FILE, load_weights
from hanabi_logs.parallel import available_cores, process_pool
from training.fitting import fine_tuned, first_lessons
from training.games import GAMES_IN_A_PART, Part, make_part
from training.habit_games import habit_part
from training.hand_odds import fit_hand_odds
from training.model import Model
from training.quick_games import quick_part
from training.teams import LARGE_TABLES

_QUICK_THOUSANDS = 240  # of the model team's games
_HABIT_THOUSANDS = 130
_HABIT_PARTS_FOR_ODDS = 100
_PLAIN_PARTS = 42
_LARGE_PARTS = 4
_ADVISED_PARTS = (5, 30)  # in each round of self-play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the games are kept")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE.parent, help="a folder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=available_cores())
    thousands, hundreds = "thousands of games", "hundreds of games"
    parser.add_argument("--habits", type=int, default=_HABIT_THOUSANDS, help=thousands)
    parser.add_argument("--quick", type=int, default=_QUICK_THOUSANDS, help=thousands)
    parser.add_argument("--plain", type=int, default=_PLAIN_PARTS, help=hundreds)
    parser.add_argument("--large", type=int, default=_LARGE_PARTS, help=hundreds)
    parser.add_argument("--advised", type=int, nargs="*", default=_ADVISED_PARTS, help=hundreds)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)  # sums are then taken in one order
    torch.set_flush_denormal(True)

    of_habits = given.folder / f"habits-{given.seed}.safetensors"
    _make(of_habits, partial(_train_on_habits, given.habits, given.seed))
    shutil.copy(of_habits, given.output / HABIT_WEIGHTS_FILE.name)
    shutil.copy(_trained_on_conventions(given), given.output / WEIGHTS_FILE.name)
    print(f"Wrote the weights to {given.output}")


def _train_on_habits(thousands: int, seed: int, output: Path) -> None:
    network = first_lessons(habit_part, thousands, seed).exported()
    rng = np.random.default_rng(seed)
    odds = fit_hand_odds([habit_part(GAMES_IN_A_PART, rng) for _ in range(_HABIT_PARTS_FOR_ODDS)])
    save_file(network._asdict() | {"hand_odds": odds}, output)


def _trained_on_conventions(given: argparse.Namespace) -> Path:
    """Each round's network advises the players of the next. Each set of parts has its own seed."""
    folder: Path = given.folder
    seed, seeds = given.seed, count(given.seed)
    start = folder / f"first-lessons-{seed}.safetensors"
    _make(start, lambda path: save_model(first_lessons(quick_part, given.quick, seed), str(path)))
    parts = _parts(partial(make_part, folder, next(seeds)), given.plain, given.jobs)
    large = partial(make_part, folder, next(seeds), sizes=LARGE_TABLES)
    parts += _parts(large, given.large, given.jobs)
    for number, hundreds in enumerate([*given.advised, 0]):
        weights = folder / f"round-{seed}-{number}.safetensors"
        _make(weights, partial(_train, start, parts, seed))
        advised = partial(make_part, folder, next(seeds), adviser=load_weights(weights))
        parts += _parts(advised, hundreds, given.jobs)
    return weights


def _make(path: Path, write: Callable[[Path], None]) -> None:
    if not path.exists():
        print(f"Training {path.name}", flush=True)
        write(draft := path.with_suffix(".draft"))
        draft.replace(path)


def _parts(make: Callable[[int], Path], parts: int, jobs: int) -> list[Path]:
    print(f"Playing {parts} parts", flush=True)
    with process_pool(jobs) as pool:
        return list(pool.map(make, range(parts)))


def _train(start: Path, paths: list[Path], seed: int, output: Path) -> None:
    model, parts = Model(), [Part.load(path) for path in paths]
    load_model(model, start)
    network = fine_tuned(model, parts, np.random.default_rng(seed))
    save_file(network._asdict() | {"hand_odds": fit_hand_odds(parts)}, output)


if __name__ == "__main__":
    main()
