"""If teammates let a player discard a playable card or a 2, that player holds the other copy."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.elimination.shared import (
    EliminationNotes,
    carried,
    holder_of,
    notes_of,
    was_let_go,
    with_hand,
)
from hanabi_logs.rules import IdentitySet


class Elimination(Convention):
    name, title = "elimination", "elimination"
    level, section = 18, "elimination--elimination-notes"
    tried = Tried.AFTER_USUAL

    def remember(self, before: Mind, plain: Mind) -> EliminationNotes | None:
        sight, last = plain.sight, plain.sight.last
        notes = carried(self.name, before, sight)
        if last and last.identity is not None and was_let_go(before, sight):
            holder = holder_of(last.identity, before, sight)
            if holder == last.seat:
                return with_hand(notes, last.identity, before.sight.hands[holder], sight)
        return notes

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        """The cards that are the only one left with an elimination note, with that identity."""
        narrowed = {}
        for card, orders in notes_of(mind).items():
            left = [order for order in orders if mind.inferred.get(order, 0) >> card & 1]
            if len(left) != 1 or mind.sight.is_among(left[0], ~(1 << card)):
                continue
            if left[0] in mind.gotten or not mind.rules.is_guess:
                narrowed[left[0]] = 1 << card
        return narrowed
