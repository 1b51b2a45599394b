"""A number that touches only pink cards, all clued before, names the slot to play."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.pieces.variants.pink_slots import chosen_slot
from hanabi_logs.rules import Variant


class PinkChoice(Convention):
    name, title = "pink_choice", "pink choice tempo clue"
    level, page, section = 13, "variant-specific/pink", "the-pink-choice-tempo-clue"

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).every_number)

    def focus(self, clue: Clue) -> Order | None:
        return chosen_slot(clue)
