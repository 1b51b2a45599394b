"""The focus of a number clue bears that number, though other cards take it too."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.variants.fives import FIVE_MOVES
from hanabi_logs.conventions.pieces.variants.pink_slots import chosen_slot, is_positional
from hanabi_logs.rules import IdentitySet, Variant

_AGREED_LIES = ("bubblegum", "turnabout_ejection")


class PinkPromise(Convention):
    name, title = "pink_promise", "pink promise"
    level, page, section = 1, "variant-specific/pink", "pink-promise"
    also_in = ("bga", "basics")

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).other_number)

    def rules_out(self, clue: Clue) -> IdentitySet:
        """A card whose number cannot be clued is exempt, if it is a 1 or has no colour either."""
        if clue.rank is None or chosen_slot(clue) is not None or is_positional(clue):
            return 0
        sight, kinds = clue.sight, clue.sight.kinds
        exempt = sight.stack_order.ones | kinds.no_color
        if clue.chop not in clue.touched:
            exempt |= ~kinds.every_number  # a deceptive card has just the one number
        return kinds.other_number & ~clue.named & ~(exempt & ~kinds.own_number)

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        kinds = clue.sight.kinds
        is_lie = interpretation.focus == clue.focus and interpretation.identities & clue.ruled_out
        if is_lie and interpretation.asked and interpretation.convention not in _AGREED_LIES:
            # The receiver would not wait for these cards, so any other meaning comes first.
            return interpretation._replace(precedence=Precedence.FALLBACK)
        # A 5 stall or a 5's chop move promises the 5 that is nearest to the chop.
        if interpretation.convention not in FIVE_MOVES or kinds.dark & kinds.every_number:
            return interpretation
        return interpretation._replace(notes=(*interpretation.notes, (clue.new[0], clue.named)))
