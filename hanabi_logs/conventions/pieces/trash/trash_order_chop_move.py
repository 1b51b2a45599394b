"""Discarding known trash out of order, not from the left, moves a teammate's chop."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class TrashOrderChopMove(Convention):
    name, title = "trash_order_chop_move", "trash order chop move"
    level, section = 14, "the-trash-order-chop-move-tocm"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        before, sight = discard.before, discard.before.sight
        alike = [
            order
            for order in before.trash(discard.mover)
            if order in sight.touched and sight.clue_sets[order] == sight.clue_sets[discard.card]
        ]
        skipped = alike.index(discard.card) if discard.card in alike else 0
        if not skipped or sight.is_endgame:
            return
        # A shout moves the next player's chop already, so the skip then goes one seat further.
        steps = skipped + bool(discard.sure_plays)
        chop = before.chop(sight.next_seat(discard.mover, steps))
        if steps < len(sight.hands) and chop is not None:
            yield Interpretation(
                Purpose.CHOP_MOVE, self.name, moved=(chop,), precedence=Precedence.OVERRIDING
            )
