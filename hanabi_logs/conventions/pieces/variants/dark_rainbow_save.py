"""A dark suit that borrows its colours is saved by number, or by a dark suit's colour."""

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.variants.saves import barring
from hanabi_logs.rules import IdentitySet, Variant


class DarkRainbowSave(Convention):
    name, title = "dark_rainbow_save", "dark rainbow save"
    level, page, section = 1, "variant-specific/dark-rainbow", "dark-rainbow-saves"

    def applies_to(self, variant: Variant) -> bool:
        return bool(_borrowers(card_kinds_of(variant)))

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        kinds = clue.sight.kinds
        if clue.color is None or _is_unmistakable(clue):
            return interpretation
        allowed = kinds.every_color if clue.color in kinds.dark_colors else 0
        return barring(_borrowers(kinds) & ~allowed, interpretation)


def _borrowers(kinds: CardKinds) -> IdentitySet:
    return kinds.dark & kinds.own_number & ~kinds.own_color & ~kinds.no_color


def _is_unmistakable(clue: Clue) -> bool:
    """Whether the colour's own suit needs no clue, or the clue may save a last copy of it too."""
    sight, kinds = clue.sight, clue.sight.kinds
    suit = sight.view.touch_set(clue.last.move) & kinds.own_color
    at_risk = suit & sight.critical & ~kinds.dark & ~sight.stack_order.tops
    others = (order for order in clue.new if order != clue.chop)
    return not suit & clue.unclaimed or any(clue.candidates(order) & at_risk for order in others)
