"""A row of the printed table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class Row(NamedTuple):
    figure: str
    measured: str
    target: str = ""


def mean_and_error(
    values: Sequence[float], games: Sequence[int] | None = None, digits: int = 2
) -> str:
    """`+0.40 ± 0.05`. Values from one game move together, so the standard error is over games."""
    mean = float(np.mean(values))
    by_game = np.bincount(games or range(len(values)), np.subtract(values, mean))
    error = np.sqrt(np.sum(by_game**2)) / len(values)
    return f"{mean:+.{digits}f} ± {error:.{digits}f}"
