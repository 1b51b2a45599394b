"""Discarding a known, needed, touched card says that a teammate's touched card is its twin."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.discards.shared import is_known_transfer, touched_twin_holder


class SarcasticDiscard(Convention):
    name, title = "sarcastic_discard", "sarcastic discard"
    level, section = 3, "the-sarcastic-discard-sd"

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        if not is_known_transfer(discard) or (holder := touched_twin_holder(discard)) is None:
            return
        card, sight = 1 << discard.identity, discard.sight
        touched = sight.touched.intersection(sight.hands[holder])
        candidates = [order for order in touched if sight.possible[order] & card]
        notes = ((candidates[0], card),) if len(candidates) == 1 else ()
        withdrawn = tuple(order for order, _ in notes if not discard.plain.inferred[order] & card)
        yield Interpretation(Purpose.TRANSFER, self.name, notes=notes, withdrawn=withdrawn)
