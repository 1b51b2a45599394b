"""A 5 is no stall if another 5 lies closer to its holder's chop."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence


class ClosestFiveStall(Convention):
    name, title = "closest_five_stall", "5 stall closest to chop"
    level, section = 9, "5-stalls-closest-to-chop"
    is_rare = True

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if interpretation.convention == "five_stall" and skips_closer_five(clue):
            return interpretation._replace(precedence=Precedence.FALLBACK)
        return interpretation


def skips_closer_five(clue: Clue) -> bool:
    """Whether the team holds to this rule, and the viewer sees that the clue breaks it."""
    before, fives = clue.before, clue.sight.stack_order.fives
    if before.rules.is_guess or ClosestFiveStall.name not in before.rules:
        return False
    distance = len(clue.untouched_before(clue.new[0]))
    for seat in clue.others(clue.receiver):
        from_chop = [o for o in reversed(before.finesse_positions(seat)) if o not in before.moved]
        if any(clue.sight.is_among(order, fives) for order in from_chop[:distance]):
            return True
    return False
