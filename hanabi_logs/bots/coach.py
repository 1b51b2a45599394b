"""A convention player who takes the endgame coach's advice."""

from random import Random

from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.engine import SeatView
from hanabi_logs.forecast.coach import is_endgame, value_move
from hanabi_logs.rules import Move


class CoachedPlayer(ConventionalPlayer):
    """`hgroup-5`, but wherever the review would advise another move, it makes that one."""

    def __init__(self) -> None:
        super().__init__("hgroup-5")

    def move(self, view: SeatView, rng: Random) -> Move:
        intended = super().move(view, rng)
        assert self.mind is not None
        valuation = value_move(self.profile, self.mind, intended) if is_endgame(view) else None
        return valuation.advice.move if valuation and valuation.advice else intended
