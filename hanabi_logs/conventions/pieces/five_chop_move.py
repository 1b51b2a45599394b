"""Touching a 5 that lies just left of the chop saves the chop too."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Meaning, Sense


class FiveChopMove(Convention):
    name = "five_chop_move"

    def read(self, clue: Clue) -> Meaning | None:
        if clue.rank != 5 or not clue.new or clue.before.table.is_endgame:
            return None
        older = clue.untouched_before(clue.new[0])
        is_next_to_chop = clue.chop not in clue.touched and len(older) == 1
        return Meaning(Sense.CHOP_MOVE, moved=older) if is_next_to_chop else None
