"""In the early game, or with no discard to make, a 5 may be touched just to pass the turn."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class FiveStall(Convention):
    name, title = "five_stall", "5 stall"
    level, section = 2, "the-5-stall-cluing-off-chop-5s"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.rank != 5 or not clue.new or clue.chop in clue.touched:
            return
        could_play = clue.may_be_plain_play
        if clue.before.is_early_game or (clue.may_be_stall and not could_play):
            yield Interpretation(Purpose.STALL, self.name, precedence=Precedence.OVERRIDING)
