"""Discarding a known card that cannot play yet hands it to a teammate's finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.discards.shared import is_known_transfer, touched_twin_holder


class BatonDiscard(Convention):
    name, title = "baton_discard", "baton discard"
    level, section = 10, "the-baton-discard-bd"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        card = 1 << discard.identity
        if discard.sight.playable & card or not is_known_transfer(discard):
            return
        holder = touched_twin_holder(discard)
        for seats in discard.teammates_asked():
            for seat in seats:
                order = discard.finesse_position(seat)
                is_seen = seat != discard.viewer
                is_free = holder is None or (holder == discard.viewer and is_seen)
                if order is not None and discard.could_be(order) & card and is_free:
                    precedence = Precedence.OVERRIDING if is_seen else Precedence.ORDINARY
                    yield Interpretation(Purpose.TRANSFER, self.name, order, card, (), precedence)
                    return
