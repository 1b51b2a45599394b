"""A player who takes the first of a list of steps that offers a move."""

from collections.abc import Callable
from random import Random

from hanabi_logs.bots.conventional import clues, discards, plays, rescues, stalls
from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Mind, load_profile
from hanabi_logs.engine import SeatView
from hanabi_logs.rules import Move

PROFILES_PLAYED = ("basics", "hgroup-1", "hgroup-2", "hgroup-3", "hgroup-4", "hgroup-5")

_STEPS: tuple[Callable[[Turn], Move | None], ...] = (
    rescues.rescue,
    plays.due_play,
    clues.good_clue,
    discards.discard,
    stalls.stall,
)


class ConventionalPlayer:
    """Plays by a profile: a built-in one's name, or the path of a team's TOML file."""

    def __init__(self, conventions: str) -> None:
        self.profile = load_profile(conventions)
        self.mind: Mind | None = None

    def move(self, view: SeatView, rng: Random) -> Move:
        self.mind = self.mind.caught_up(view) if self.mind else Mind.of(self.profile, view)
        turn = Turn(self.mind, view)
        for step in _STEPS:
            if move := step(turn):
                return move
        return discards.sacrifice(turn)
