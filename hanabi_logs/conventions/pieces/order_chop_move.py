"""Playing a 1 out of order moves a chop: skip one for the next player's, two for the one after."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.pieces.ones_order import unknown_ones
from hanabi_logs.engine import Event
from hanabi_logs.rules import MoveKind


class OrderChopMove(Convention):
    name = "order_chop_move"

    def observe(self, before: Mind, mind: Mind, event: Event) -> None:
        played = event.move.target
        if event.move.kind != MoveKind.PLAY or event.misplayed or played not in mind.table.touched:
            return
        possible = before.table.possible
        if possible[played] & ~before.table.ladders.ones:
            return
        alike = [o for o in before.plays(event.seat) if possible[o] == possible[played]]
        ones = unknown_ones(before, alike)
        skipped = ones.index(played) if played in ones else 0
        if 0 < skipped < len(before.table.hands):
            chop = before.chop(before.table.next_seat(event.seat, skipped))
            if chop is not None:
                mind.moved = mind.moved | {chop}
