"""If nobody saves a 2 and its holder has no second copy, another player has the copy."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.elimination.shared import (
    EliminationNotes,
    carried,
    holder_of,
    was_let_go,
    with_hand,
)


class TwoElimination(Convention):
    name, title = "two_elimination", "2 elimination"
    level, section = 18, "2-elimination"
    is_rare = True

    def remember(self, before: Mind, plain: Mind) -> EliminationNotes | None:
        sight, last = plain.sight, plain.sight.last
        notes = carried(self.name, before, sight)
        if last is None or last.identity is None or not sight.stack_order.twos >> last.identity & 1:
            return notes
        holder = holder_of(last.identity, before, sight) if was_let_go(before, sight) else None
        if holder is None or holder in (last.seat, sight.next_seat(last.seat, -1)):
            return notes
        return with_hand(notes, last.identity, sight.hands[holder], sight)
