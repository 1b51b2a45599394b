"""`python -m training FOLDER` makes the training games in FOLDER, and from them the weights.

It can be stopped and run again: the games and the networks that it has finished are kept.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from safetensors.torch import load_model, save_model

from hanabi_logs.evaluation.network import WEIGHTS_FILE, load_weights
from hanabi_logs.parallel import available_cores, process_pool
from training.examples import Part
from training.fitting import fine_tuned, first_lessons
from training.games import make_part
from training.hand_odds import fit_hand_odds
from training.model import Model
from training.teams import LARGE_TABLES

_QUICK_THOUSANDS = 240  # of the model team's games
_PLAIN_PARTS = 42
_ADVISED_PARTS = 5
_LARGE_PARTS = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the games are kept")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=available_cores())
    parser.add_argument("--quick", type=int, default=_QUICK_THOUSANDS, help="thousands of games")
    parser.add_argument("--plain", type=int, default=_PLAIN_PARTS, help="hundreds of games")
    parser.add_argument("--advised", type=int, default=_ADVISED_PARTS, help="hundreds of games")
    parser.add_argument("--large", type=int, default=_LARGE_PARTS, help="hundreds of games")
    given = parser.parse_args()
    folder, seed = given.folder, given.seed
    folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)  # sums are then taken in one order
    torch.set_flush_denormal(True)

    start = folder / f"first-lessons-{seed}.safetensors"
    _make(start, lambda path: save_model(first_lessons(given.quick, seed), str(path)))
    parts = _parts(partial(make_part, folder, seed), given.plain, given.jobs)
    adviser = folder / f"adviser-{seed}.safetensors"
    _make(adviser, partial(_train, start, parts, seed))
    advised = partial(make_part, folder, seed + 1, adviser=load_weights(adviser))
    parts += _parts(advised, given.advised, given.jobs)
    large = partial(make_part, folder, seed + 2, sizes=LARGE_TABLES)
    parts += _parts(large, given.large, given.jobs)
    _train(start, parts, seed, given.output)
    print(f"Wrote {given.output}")


def _make(path: Path, write: Callable[[Path], None]) -> None:
    if not path.exists():
        print(f"Training {path.name}", flush=True)
        write(draft := path.with_suffix(".draft"))
        draft.replace(path)


def _parts(make: Callable[[int], Path], count: int, jobs: int) -> list[Path]:
    print(f"Playing {count} parts", flush=True)
    with process_pool(jobs) as pool:
        return list(pool.map(make, range(count)))


def _train(start: Path, paths: list[Path], seed: int, output: Path) -> None:
    model, parts = Model(), [Part.load(path) for path in paths]
    load_model(model, start)
    network = fine_tuned(model, parts, np.random.default_rng(seed))
    save_file(network._asdict() | {"hand_odds": fit_hand_odds(parts)}, output)


if __name__ == "__main__":
    main()
