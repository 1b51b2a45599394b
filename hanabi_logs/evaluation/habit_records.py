"""Players' habits, as records that kernels can read."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.conventions.model.habits import Discards, Habits
from hanabi_logs.engine.compiling import record
from hanabi_logs.engine.records import Records

SeatHabits: TypeAlias = Any
HABITS = record(
    discards_oldest=np.bool_,
    discards_newest=np.bool_,
    keeps_marked=np.bool_,
    means_play=np.bool_,
    plays_on_clue=np.bool_,
    warns=np.bool_,
    guesses=np.bool_,
)
NUM_HABITS = HABITS.itemsize


def habit_records(habits: Sequence[Habits]) -> Records:
    """One for each seat."""
    rows = [(h.discards is Discards.OLDEST, h.discards is Discards.NEWEST, *h[1:]) for h in habits]
    return np.array(rows, HABITS)
