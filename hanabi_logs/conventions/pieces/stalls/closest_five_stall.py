"""A 5 is no stall if another 5 lies closer to its holder's chop."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.stalls.shared import skips_closer_five


class ClosestFiveStall(Convention):
    name, title = "closest_five_stall", "5 stall closest to chop"
    level, section = 9, "5-stalls-closest-to-chop"
    is_rare = True

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if interpretation.convention == "five_stall" and skips_closer_five(clue):
            return interpretation._replace(precedence=Precedence.FALLBACK)
        return interpretation
