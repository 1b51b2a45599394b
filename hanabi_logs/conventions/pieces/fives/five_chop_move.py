"""Touching a 5 that lies just left of the chop saves the chop too."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class FiveChopMove(Convention):
    name, title = "five_chop_move", "5's chop move"
    level, section = 4, "the-5s-chop-move-5cm"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.rank != 5 or not clue.new or clue.chop in clue.touched:
            return
        older, needed = clue.untouched_before(clue.new[0]), clue.sight.needed
        if len(older) == 1 and not (clue.before.is_early_game or clue.may_be_stall):
            # A team may not play this. One who sees trash on the chop looks for another meaning.
            is_doubtful = clue.before.rules.is_guess and not clue.candidates(older[0]) & needed
            precedence = Precedence.FALLBACK if is_doubtful else Precedence.OVERRIDING
            yield Interpretation(Purpose.CHOP_MOVE, self.name, moved=older, precedence=precedence)
