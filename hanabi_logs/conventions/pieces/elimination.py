"""Teammates let a playable card or a 2 go only if its holder has the twin among their old cards."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import Identity, IdentitySet


class Elimination(Convention):
    name, title = "elimination", "elimination"
    level, section = 18, "elimination--elimination-notes"
    tried = 1

    def remember(self, before: Mind, plain: Mind) -> Mapping[Identity, tuple[Order, ...]]:
        """By identity, the cards of one hand that it must be among."""
        sight = plain.sight
        notes = {
            card: left
            for card, orders in notes_of(before).items()
            if (left := tuple(o for o in orders if sight.possible.get(o, 0) >> card & 1))
            and sight.needed >> card & 1
        }
        last = sight.last
        if last and last.is_discard and last.identity is not None and _was_let_go(before, sight):
            hand = before.sight.hands[last.seat]
            notes[last.identity] = tuple(
                order for order in hand if sight.possible.get(order, 0) >> last.identity & 1
            )
        return notes

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        """The last card with a note is that card, touched or not."""
        narrowed = {}
        for card, orders in notes_of(mind).items():
            left = [order for order in orders if mind.inferred.get(order, 0) >> card & 1]
            if len(left) == 1 and not mind.sight.is_among(left[0], ~(1 << card)):
                narrowed[left[0]] = 1 << card
        return narrowed


def notes_of(mind: Mind) -> Mapping[Identity, tuple[Order, ...]]:
    return mind.memory.get(Elimination.name) or {}


def _was_let_go(before: Mind, sight: Sight) -> bool:
    """Whether teammates with a clue to spare let a protected chop go, with no twin in sight."""
    last, earlier = sight.last, before.previous
    assert last is not None and last.identity is not None
    card = 1 << last.identity
    if earlier is None or earlier.sight.tokens < 2 or before.is_busy(last.seat):
        return False
    if last.card != before.chop(last.seat) or last.card != earlier.chop(last.seat):
        return False
    if not card & sight.needed & (earlier.sight.playable | sight.stack_order.twos):
        return False
    others = (o for seat in sight.seats_after(last.seat) for o in sight.hands[seat])
    if any(sight.is_among(order, card) or before.inferred[order] == card for order in others):
        return False
    hand = sight.hands[last.seat]
    return last.seat == sight.seat or any(sight.is_among(order, card) for order in hand)
