"""Discarding a known, needed, touched card says that a teammate's touched card is its twin."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import CardMove
from hanabi_logs.conventions.model.cards import Seat, within
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose


class SarcasticDiscard(Convention):
    name, title = "sarcastic_discard", "sarcastic discard"
    level, section = 3, "the-sarcastic-discard-sd"

    def read_discard(self, discard: CardMove) -> Iterator[Interpretation]:
        if not is_known_transfer(discard) or (holder := touched_twin_holder(discard)) is None:
            return
        card, sight = 1 << discard.identity, discard.sight
        touched = sight.touched.intersection(sight.hands[holder])
        candidates = [order for order in touched if sight.possible[order] & card]
        notes = ((candidates[0], card),) if len(candidates) == 1 else ()
        withdrawn = tuple(order for order, _ in notes if not discard.plain.inferred[order] & card)
        yield Interpretation(Purpose.TRANSFER, self.name, notes=notes, withdrawn=withdrawn)


def is_known_transfer(discard: CardMove) -> bool:
    """Whether the mover let go of a needed card that they knew, with no twin in their own hand."""
    card, before = 1 << discard.identity, discard.before
    if discard.card not in before.gotten or not discard.sight.needed & card:
        return False
    others = (o for o in discard.sight.hands[discard.mover] if o in before.gotten)
    if any(before.inferred[o] == card or discard.sight.is_among(o, card) for o in others):
        return False
    is_due = within(discard.belief, before.sight.playable)
    # A mover may have ruled out a last alternative on grounds that we missed.
    is_known = discard.belief.bit_count() <= 1 + (discard.viewer == discard.mover)
    return bool(discard.belief & card) and (is_known or is_due)


def touched_twin_holder(discard: CardMove) -> Seat | None:
    """The teammate seen to hold a touched twin, or else the viewer, if they may."""
    sight, card = discard.sight, 1 << discard.identity
    for seats in discard.teammates_asked():
        for seat in seats:
            for order in sight.touched.intersection(sight.hands[seat]):
                belief = card if seat != discard.viewer else discard.plain.inferred[order]
                if discard.could_be(order) & card & belief:
                    return seat
    return None
