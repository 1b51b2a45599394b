"""A locked player may save any chop, unless that would lock its holder too."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class LockedHandSave(Convention):
    name, title = "locked_hand_save", "locked hand save"
    level, section = 9, "the-locked-hand-save-lhs"

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        is_any_save = (
            interpretation.purpose is Purpose.SAVE and interpretation.convention == "stall"
        )
        if not is_any_save or not clue.before.is_locked(clue.giver):
            return interpretation
        locks = clue.plain.is_locked(clue.receiver)
        precedence = Precedence.FALLBACK if locks else interpretation.precedence
        return interpretation._replace(convention=self.name, precedence=precedence)
