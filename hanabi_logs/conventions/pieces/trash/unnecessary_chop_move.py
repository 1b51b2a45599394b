"""A discharge for a card that could have been clued also moves the cards older than the trash."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.trash.shared import is_unnecessary_discharge


class UnnecessaryChopMove(Convention):
    name, title = "unnecessary_chop_move", "unnecessary discharge"
    level, section = 24, "unnecessary-moves-with-unknown-trash-off-chop----chop-move"
    is_rare = True

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if not is_unnecessary_discharge(clue, interpretation) or clue.focus == clue.chop:
            return interpretation
        return interpretation._replace(
            convention=self.name, moved=clue.untouched_before(clue.focus)
        )
