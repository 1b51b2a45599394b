"""Number 5 is not a play clue on a reversed 5, unless no colour touches that card."""

from hanabi_logs.conventions.model.cards import stack_order_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.variants.fives import FIVE_MOVES
from hanabi_logs.rules import Variant


class ReversedFive(Convention):
    name, title = "reversed_five", "white 5 play clue"
    level, page, section = 1, "variant-specific/reversed", "no-play-clues-with-a-number-5-clue"
    tried = Tried.LAST  # after the other meanings of number 5

    def applies_to(self, variant: Variant) -> bool:
        order = stack_order_of(variant)
        return order.numbered[5] != order.fives

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if clue.rank != 5:
            return interpretation
        sight = clue.sight
        fives = clue.named & ~sight.stack_order.fives
        white = fives & sight.kinds.no_color
        if interpretation.convention in FIVE_MOVES:
            is_off = white & sight.needed & ~clue.before.gotten_identities()
        else:
            is_off = (
                interpretation.purpose is Purpose.PLAY
                and interpretation.identities & fives & ~white
            )
        return interpretation._replace(precedence=Precedence.FALLBACK) if is_off else interpretation
