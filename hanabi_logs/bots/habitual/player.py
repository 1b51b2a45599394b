"""A habitual player at a table of any others."""

from collections.abc import Sequence
from random import Random

import numpy as np

from hanabi_logs.bots.habitual.memory import MEMORY, remember
from hanabi_logs.bots.habitual.policy import choose_move
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.engine import SeatView
from hanabi_logs.engine.records import MOVE
from hanabi_logs.evaluation.habit_records import habit_records
from hanabi_logs.rules import Move, MoveKind


class HabitualPlayer:
    """`habits` are the whole team's, by seat. Without them, all play as most beginners do."""

    def __init__(self, habits: Sequence[Habits] = ()) -> None:
        self.habits = habits

    def move(self, view: SeatView, rng: Random) -> Move:
        habits = habit_records(self.habits or [Habits()] * view.num_players)
        memory, chosen = np.zeros(1, MEMORY)[0], np.zeros(1, MOVE)[0]
        for position in view.positions[1:]:
            remember(position, habits, memory)
        dice = np.random.default_rng(rng.getrandbits(64))
        choose_move(view.book, view.position, view.seen, habits, memory, dice, chosen)
        kind, target, value = chosen.tolist()
        move, legal = Move(MoveKind(kind), target, value), view.legal_moves()
        return move if move in legal else rng.choice(legal)
