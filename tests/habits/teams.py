"""Teams of bots with known habits."""

from dataclasses import replace
from functools import partial

from hanabi_logs.bots import simulate
from hanabi_logs.bots.habitual import HabitualPlayer
from hanabi_logs.conventions.model.habits import Discards, Habits

ANN = Habits(Discards.NEWEST, keeps_marked=True, guesses=False)
BEN = Habits(Discards.ANY, plays_on_clue=False, guesses=False)


def games_of(habits=(ANN, BEN), games=4, seed=3, names=("Ann", "Ben")):
    played = simulate(partial(HabitualPlayer, habits), games=games, players=len(habits), seed=seed)
    return [replace(game, players=names) for game in played]
