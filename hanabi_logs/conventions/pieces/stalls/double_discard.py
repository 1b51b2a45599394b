"""After a needed card is discarded, the next player may not discard if they may hold its twin."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.variants.efficiency import is_hard


class DoubleDiscardAvoidance(Convention):
    name, title = "double_discard", "double discard avoidance"
    level = 9
    section = "double-discard-situations--double-discard-avoidance-dda-severity-2-stalling"

    def bans_discard(self, mind: Mind) -> bool:
        sight, last = mind.sight, mind.sight.last
        if last is None or last.identity is None or last.is_good_play:
            return False
        card, chop = 1 << last.identity, mind.chop(sight.to_move)
        if chop is None or mind.trash(sight.to_move) or not sight.critical & card:
            return False
        if mind.heard and mind.heard.meant and mind.heard.meant.purpose is Purpose.TRANSFER:
            return False
        others = (order for seat in sight.seats_after(sight.to_move) for order in sight.hands[seat])
        is_in_sight = any(sight.is_among(order, card) for order in others)
        return bool(sight.possible[chop] & card) and not is_in_sight and not is_hard(mind)
