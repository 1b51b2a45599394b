"""Touching known trash off the chop saves every untouched card that is older."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Meaning, Sense


class TrashChopMove(Convention):
    name = "trash_chop_move"

    def read(self, clue: Clue) -> Meaning | None:
        table = clue.table
        if not clue.new or clue.chop in clue.touched:
            return None
        if any(table.possible[order] & clue.unclaimed for order in clue.new):
            return None
        notes = tuple((o, table.possible[o] & ~table.needed or table.possible[o]) for o in clue.new)
        return Meaning(Sense.CHOP_MOVE, moved=clue.untouched_before(clue.new[0]), notes=notes)
