"""A stall is a last resort: where its giver had a play clue to give, it means something else."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.stalls.shared import had_clue_to_give


class StallTable(Convention):
    name, title = "stall_table", "stall table"
    level, section = 9, "allowable-stall-clues-stall-table"

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if interpretation.purpose is not Purpose.STALL or clue.before.sight.is_endgame:
            return interpretation
        if not had_clue_to_give(clue) or is_loose_stall(clue):
            return interpretation
        return interpretation._replace(precedence=Precedence.FALLBACK)


def is_loose_stall(clue: Clue) -> bool:
    """Many teams stall on a 5 to stay in the early game, though they had another clue to give."""
    return clue.before.rules.is_guess and clue.before.is_early_game
