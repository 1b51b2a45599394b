"""A player who risks a double discard, with a 5 to clue instead, must see the other copy."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.elimination.shared import (
    EliminationNotes,
    carried,
    holder_of,
    with_hand,
)


class DoubleDiscardElimination(Convention):
    name, title = "double_discard_elimination", "double discard elimination"
    level, section = 18, "double-discard-elimination"
    is_rare = True

    def remember(self, before: Mind, plain: Mind) -> EliminationNotes | None:
        sight, last, lost = plain.sight, plain.sight.last, before.sight.last
        notes = carried(self.name, before, sight)
        if not (last and lost and last.is_discard) or lost.identity is None or lost.is_good_play:
            return notes
        card, chop = lost.identity, before.chop(last.seat)
        if chop is None or last.card != chop or not _had_five_to_clue(before):
            return notes
        if not (before.sight.possible[chop] & sight.critical) >> card & 1:
            return notes
        holder = holder_of(card, before, sight)
        if holder is None or holder == last.seat:
            return notes
        return with_hand(notes, card, sight.hands[holder], sight)


def _had_five_to_clue(mind: Mind) -> bool:
    sight = mind.sight
    cards = (o for seat in sight.seats_after(sight.to_move) for o in mind.finesse_positions(seat))
    return sight.tokens >= 1 and any(sight.is_among(o, sight.stack_order.fives) for o in cards)
