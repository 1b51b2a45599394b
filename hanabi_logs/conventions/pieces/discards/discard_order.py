"""The chop is the oldest card that is neither gotten nor moved."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.mind import Mind


class DiscardOrder(Convention):
    name, title = "discard_order", "chop"
    level, section = 1, "the-chop"
    expects = (Duty.USUAL_DISCARD,)
    tried = Tried.LAST

    def chop(self, mind: Mind, seat: Seat) -> Order | None:
        for order in mind.sight.hands[seat]:
            if order not in mind.gotten and order not in mind.moved:
                return order
        return None

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        """If a player skips their chop to discard, they must think that it was moved."""
        before, card = discard.before, discard.card
        if card in before.gotten or card in before.trash(discard.mover) or before.sight.is_endgame:
            return
        hand = before.sight.hands[discard.mover]
        older = hand[: hand.index(card)]
        moved = tuple(o for o in older if o not in before.gotten and o not in before.moved)
        if 0 < len(moved) <= _MOST_MOVED_UNSEEN:
            yield Interpretation(
                Purpose.UNKNOWN, self.name, moved=moved, precedence=Precedence.FALLBACK
            )


# A discard from further left is more likely a slip of the hand than a chop move that we missed.
_MOST_MOVED_UNSEEN = 2
