"""If a discarded card's twin is in a later finesse position, the next player plays that one."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.discards.shared import is_known_transfer, touched_twin_holder


class BlazeDiscard(Convention):
    name, title = "blaze_discard", "blaze discard"
    level, section = 23, "the-blaze-discard"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        if not is_known_transfer(discard) or touched_twin_holder(discard) not in (
            None,
            discard.viewer,
        ):
            return
        sight, card = discard.sight, 1 << discard.identity
        for seat in sight.seats_after(discard.mover)[1:]:
            positions = discard.plain.finesse_positions(seat)
            twins = [order for order in positions if discard.could_be(order) & card]
            is_seen = seat != discard.viewer
            for twin in twins[:1] if is_seen else twins:
                place = positions.index(twin)
                if place == 0 or (is_seen and _is_layered(discard, positions[:place])):
                    continue
                if call := discard.signal(
                    discard.finesse_position(discard.next_player, place + 1), self.name
                ):
                    precedence = Precedence.EXCEPTION if is_seen else Precedence.ON_REACTION
                    yield Interpretation(
                        Purpose.TRANSFER, self.name, twin, card, (call,), precedence
                    )


def _is_layered(discard: PlayOrDiscard, in_front: list[Order]) -> bool:
    """Whether the holder would reach a playable twin by playing the cards in front of it."""
    sight = discard.sight
    is_playable = bool(sight.playable >> discard.identity & 1)
    return is_playable and all(sight.is_among(order, sight.playable) for order in in_front)
