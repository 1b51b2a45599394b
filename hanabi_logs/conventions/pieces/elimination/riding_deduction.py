"""If two cards have an elimination note and nobody saves the one on the chop, it is the other."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.elimination.shared import notes_of
from hanabi_logs.rules import IdentitySet


class RidingDeduction(Convention):
    name, title = "riding_deduction", "elimination riding deduction"
    level, section = 18, "the-elimination-riding-deduction"
    tried = Tried.AFTER_USUAL
    is_rare = True

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        sight, last = mind.sight, mind.sight.last
        # Only a teammate who discards with a clue in hand was surely free to save the chop.
        if last is None or not last.is_discard or sight.tokens < 2:
            return {}
        for card, orders in notes_of(mind).items():
            if len(orders) == 2 and sight.playable >> card & 1:
                older, newer = orders
                is_riding = older == mind.chop(sight.to_move) and not mind.is_busy(sight.to_move)
                if is_riding and mind.inferred.get(newer, 0) >> card & 1:
                    return {newer: 1 << card}
        return {}
