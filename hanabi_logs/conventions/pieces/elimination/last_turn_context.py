"""On the last turn, a playable card that nobody else holds is the one teammates could not clue."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet, identities_in


class LastTurnContext(Convention):
    name, title = "last_turn_context", "context"
    level, section = 12, "context"
    tried = Tried.LATE

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        sight = mind.sight
        if sight.deck_size or sight.to_move != mind.seat or mind.plays(mind.seat):
            return {}
        for card in identities_in(sight.playable & ~mind.copies_elsewhere(None)):
            held = [order for order in sight.hands[mind.seat] if mind.inferred[order] >> card & 1]
            passed_over = _passed_over(mind, 1 << card)
            left = [order for order in held if order not in passed_over]
            if len(left) == 1:
                return {left[0]: 1 << card}
        return {}


def _passed_over(mind: Mind, card: IdentitySet) -> tuple[Order, ...]:
    """This seat's hand when a teammate last could have clued the card, and did nothing useful."""
    while (before := mind.previous) is not None and before.sight.playable & card:
        last, meant = mind.sight.last, mind.heard and mind.heard.meant
        assert last is not None
        is_idle = last.is_discard or (meant is not None and meant.purpose is Purpose.STALL)
        if is_idle and last.seat != mind.seat and before.sight.tokens >= 1:
            return before.sight.hands[mind.seat]
        mind = before
    return ()
