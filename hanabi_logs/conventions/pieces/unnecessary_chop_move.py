"""A discharge for a card that a plain clue could have reached moves the cards behind the trash."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.unnecessary_ignition import is_unnecessary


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


def is_unnecessary_discharge(clue: Clue, interpretation: Interpretation) -> bool:
    if interpretation.convention != "unknown_trash_discharge" or clue.before.sight.is_endgame:
        return False
    return len(clue.new) == 1 and is_unnecessary(clue, interpretation.connections[0].order)
