"""Players who have habits and no conventions. They are compiled, to play thousands of games."""

from hanabi_logs.bots.habitual.player import HabitualPlayer
from hanabi_logs.bots.habitual.scores import scores_with

__all__ = ["HabitualPlayer", "scores_with"]
