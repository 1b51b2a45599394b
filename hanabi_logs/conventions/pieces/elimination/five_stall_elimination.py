"""If a 5 stall leaves a 2 on a chop, the stall's receiver holds the other copy of that 2."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.elimination.shared import EliminationNotes, carried, with_hand
from hanabi_logs.rules import MoveKind


class FiveStallElimination(Convention):
    name, title = "five_stall_elimination", "5 stall"
    level, section = 19, "interaction-between-2-saves--5-stalls"
    is_rare = True

    def remember(self, before: Mind, plain: Mind) -> EliminationNotes | None:
        sight, last = plain.sight, plain.sight.last
        notes = carried(self.name, before, sight)
        assert last is not None
        is_five = last.move.kind == MoveKind.RANK_CLUE and last.move.value == 5
        if not is_five or not last.touched or not before.is_early_game or before.plays(last.seat):
            return notes
        receiver = sight.holders[last.touched[0]]
        if before.chop(receiver) in last.touched:
            return notes
        hand, twos = sight.hands[receiver], sight.stack_order.twos & sight.needed & ~sight.critical
        for seat in sight.seats_after(last.seat):
            chop = before.chop(seat)
            card = None if chop is None or seat == receiver else sight.cards[chop]
            if card is None or not twos >> card & 1 or before.is_busy(seat):
                continue
            is_lone = receiver == sight.seat and before.endangered(seat) is not None
            if is_lone or any(sight.cards[order] == card for order in hand):
                notes = with_hand(notes, card, hand, sight)
        return notes
