"""What the elimination conventions have in common."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import Identity


class EliminationNotes(dict[Identity, tuple[Order, ...]]):
    """By identity, the cards in one hand of which one must be it."""


def notes_of(mind: Mind) -> Mapping[Identity, tuple[Order, ...]]:
    notes: dict[Identity, tuple[Order, ...]] = {}
    for state in mind.memory.values():
        if type(state) is EliminationNotes:
            notes |= state
    return notes


def carried(name: str, before: Mind, sight: Sight) -> EliminationNotes | None:
    """A piece's elimination notes from the last turn, without what the move has ruled out."""
    if not (notes := before.memory.get(name)):
        return None
    return EliminationNotes(
        (card, left)
        for card, orders in notes.items()
        if (left := tuple(o for o in orders if sight.possible.get(o, 0) >> card & 1))
        and sight.needed >> card & 1
    )


def with_hand(
    notes: EliminationNotes | None, card: Identity, hand: tuple[Order, ...], sight: Sight
) -> EliminationNotes:
    """These notes, plus a note on each card of this hand that could be this identity."""
    orders = tuple(order for order in hand if sight.possible.get(order, 0) >> card & 1)
    return EliminationNotes({**(notes or {}), card: orders})


def holder_of(card: Identity, before: Mind, sight: Sight) -> Seat | None:
    """The seat seen to hold a card, or the thinking seat if nobody is.

    None if its holder already knows it, or if two hands show it.
    """
    held = [order for order in before.inferred if order in sight.holders]
    if any(before.inferred[order] == 1 << card for order in held):
        return None
    seats = {sight.holders[order] for order in held if sight.cards[order] == card} or {sight.seat}
    return seats.pop() if len(seats) == 1 else None


def was_let_go(before: Mind, sight: Sight) -> bool:
    """Whether a playable card or a 2 was just discarded, though a teammate could have saved it."""
    last, earlier = sight.last, before.previous
    if last is None or last.identity is None or not last.is_discard or earlier is None:
        return False
    protected = (earlier.sight.playable | sight.stack_order.twos) & ~sight.kinds.no_clue
    if not sight.needed & protected & 1 << last.identity:
        return False
    if earlier.sight.tokens < 2 or before.is_busy(last.seat):
        return False
    return last.card == before.chop(last.seat) == earlier.chop(last.seat)
