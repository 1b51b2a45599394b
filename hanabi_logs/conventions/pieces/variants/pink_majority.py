"""Where most cards take every number, a number that cannot be a save names the slot to play."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.pieces.variants.pink_slots import is_positional
from hanabi_logs.rules import Variant


class PinkMajority(Convention):
    name, title = "pink_majority", "positional clue"
    level, page, section = 13, "variant-specific/pink-omni", "pink--omni-majority-conventions"
    tried = Tried.EARLY

    def applies_to(self, variant: Variant) -> bool:
        return 2 * card_kinds_of(variant).every_number.bit_count() >= len(variant.faces)

    def focus(self, clue: Clue) -> Order | None:
        return clue.hand[-clue.rank] if clue.rank and is_positional(clue) else None
