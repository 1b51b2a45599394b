"""Once the other 1s are played, number 1 off the chop saves the older cards, and the reversed 1."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import stack_order_of, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.rules import Variant


class OneChopMove(Convention):
    name, title = "one_chop_move", "1's chop move"
    level, page, section = 4, "variant-specific/reversed", "1s-chop-move"

    def applies_to(self, variant: Variant) -> bool:
        order = stack_order_of(variant)
        return bool(order.numbered[1] & order.tops)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight = clue.sight
        if clue.rank != 1 or not clue.new or clue.chop in clue.touched or sight.is_endgame:
            return
        ones = clue.named & clue.unclaimed
        is_play = clue.may_be_plain_play
        if within(ones, sight.stack_order.tops) and not is_play and not clue.is_known_trash:
            moved = clue.untouched_before(clue.new[0])
            yield Interpretation(
                Purpose.CHOP_MOVE, self.name, moved=moved, precedence=Precedence.OVERRIDING
            )
