"""A convention player who takes the evaluator's word."""

from random import Random

from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.engine import SeatView
from hanabi_logs.evaluation import Candidates
from hanabi_logs.rules import Move

MARGIN = 0.03  # points; a smaller loss is as likely to be the evaluator's error


class CoachedPlayer(ConventionalPlayer):
    """`hgroup-5`, but where its move has a loss, it makes the best one."""

    def __init__(self) -> None:
        super().__init__("hgroup-5")

    def move(self, view: SeatView, rng: Random) -> Move:
        intended = super().move(view, rng)
        assert self.mind is not None
        candidates = Candidates.of(self.profile, self.mind)
        is_worse = candidates is not None and candidates.value(intended).loss >= MARGIN
        return candidates.best.move if candidates and is_worse else intended
