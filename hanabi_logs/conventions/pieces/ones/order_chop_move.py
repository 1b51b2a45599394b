"""Skipping one 1 moves the next player's chop; skipping two moves that of the player after."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import within
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.ones.shared import unknown_ones


class OrderChopMove(Convention):
    name, title = "order_chop_move", "order chop move"
    level, section = 4, "the-order-chop-move-ocm"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        before, possible = play.before, play.before.sight.possible
        if play.last.misplayed or before.sight.is_endgame:
            return
        if not within(possible[play.card], play.sight.stack_order.ones):
            return
        clue_sets = before.sight.clue_sets
        alike = [o for o in before.plays(play.mover) if clue_sets[o] == clue_sets[play.card]]
        ones = unknown_ones(before, alike)
        skipped = ones.index(play.card) if play.card in ones else 0
        if 0 < skipped < len(play.sight.hands):
            chop = before.chop(play.sight.next_seat(play.mover, skipped))
            if chop is not None:
                yield Interpretation(Purpose.CHOP_MOVE, self.name, moved=(chop,))
