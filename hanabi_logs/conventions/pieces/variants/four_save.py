"""A rank with one copy, such as a critical 4 or a reversed 1, is saved by its number, as a 5 is."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import stack_order_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.variants.saves import barring
from hanabi_logs.rules import Variant


class FourSave(Convention):
    name, title = "four_save", "save by number"
    level, page, section = 1, "variant-specific/critical-fours", "the-4-save"

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).single & ~stack_order_of(variant).fives)

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        kinds = clue.sight.kinds
        by_number = kinds.single & kinds.own_number
        return interpretation if clue.rank else barring(by_number, interpretation)
