"""If the chop can be neither a play nor a save, a clue on it asks for its leftmost new card."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence


class FocusInversion(Convention):
    name, title = "focus_inversion", "focus inversion"
    level, section = 12, "focus-inversion"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.focus != clue.chop or len(clue.new) < 2:
            return
        # The receiver must be able to tell so from the clues on the chop alone.
        if clue.sight.possible[clue.focus] & (clue.before.outlook.playable | clue.sight.playable):
            return
        if clue.may_be_plain_play:
            return
        for play in clue.plays(clue.new[-1]):
            if not play.asked:
                precedence = Precedence.ORDINARY if clue.rank is None else Precedence.FALLBACK
                if not clue.rules.saves(clue) & clue.sight.possible[clue.focus]:
                    yield play._replace(convention=self.name, precedence=precedence)
