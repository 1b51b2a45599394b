"""With every token in hand, a player may save any card but the one in slot 1."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.stalls.shared import StallRank, had_better_clue


class EightClueSave(Convention):
    name, title = "eight_clue_save", "8 clue save"
    level, section = 9, "the-8-clue-save-8cs"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.before.sight.may_discard or not clue.may_be_stall or clue.focus not in clue.new:
            return
        is_play = clue.may_be_plain_play
        saved = clue.useful(clue.focus)
        if saved and clue.focus != clue.hand[-1] and clue.rank != 5 and not is_play:
            # Teammates must answer the clue as its receiver will take it.
            is_misread = clue.receivers and all(o.convention != self.name for o in clue.receivers)
            is_doubtful = is_misread or had_better_clue(clue, StallRank.FILL_IN)
            precedence = Precedence.FALLBACK if is_doubtful else Precedence.OVERRIDING
            yield Interpretation(Purpose.SAVE, self.name, clue.focus, saved, (), precedence)
