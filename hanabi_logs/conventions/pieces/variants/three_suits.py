"""With three suits, a clue on an unplayable 5 or 3 is a finesse, never an ejection or a bluff."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.pieces.variants.fives import FIVE_MOVES
from hanabi_logs.rules import Variant


class ThreeSuits(Convention):
    name, title = "three_suits", "full finesse"
    level, page, section = 11, "variant-specific/3-suits", "the-full-finesse"
    turns_off = (*FIVE_MOVES, "five_color_ejection", "three_bluff")

    def applies_to(self, variant: Variant) -> bool:
        return len(variant.suits) <= 3
