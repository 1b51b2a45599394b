"""A dark 3 or 4 that takes every number, and has no colour of its own, is saved as a 5."""

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.variants.saves import barring
from hanabi_logs.rules import IdentitySet, Variant


class DarkOmniSave(Convention):
    name, title = "dark_omni_save", "pseudo 5 save"
    level, page, section = 1, "variant-specific/dark-omni-gray-pink", "pseudo-5-saves"

    def applies_to(self, variant: Variant) -> bool:
        return bool(_dark_omnis(card_kinds_of(variant)))

    def saves(self, clue: Clue) -> IdentitySet:
        """Any number that looks like a save will do, if it touches a second card."""
        sight = clue.sight
        cards = _dark_omnis(sight.kinds) & ~sight.stack_order.ones
        if clue.rank in (None, 1):
            return 0
        if clue.rank == _stand_in(clue):
            return cards
        looks_like_save = clue.rank == 2 or clue.named & sight.critical & ~sight.kinds.dark
        return cards if looks_like_save and len(clue.new) > 1 else 0

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if clue.rank in (3, 4) and interpretation.convention != self.name:
            return barring(_dark_omnis(clue.sight.kinds), interpretation)
        return interpretation


def _dark_omnis(kinds: CardKinds) -> IdentitySet:
    return kinds.dark & kinds.every_number & ~kinds.own_color


def _stand_in(clue: Clue) -> int:
    """Where 5 cannot be clued, 5s are saved as 2s."""
    return 5 if 5 in clue.sight.variant.rank_touch else 2
