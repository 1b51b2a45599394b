"""In the early game, a 5 next to the chop moves it, if its giver had something else to do."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.stalls.shared import had_better_than_five


class EarlyFiveChopMove(Convention):
    name, title = "early_five_chop_move", "early 5's chop move"
    level, section = 19, "the-early-5s-chop-move"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.rank != 5 or not clue.new or clue.chop in clue.touched:
            return
        older, before = clue.untouched_before(clue.new[0]), clue.before
        if len(older) != 1 or not before.is_early_game:
            return
        if had_better_than_five(clue):
            yield Interpretation(
                Purpose.CHOP_MOVE, self.name, moved=older, precedence=Precedence.OVERRIDING
            )
