"""Touching known trash off the chop saves every untouched card that is older."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class TrashChopMove(Convention):
    name, title = "trash_chop_move", "trash chop move"
    level, section = 4, "the-trash-chop-move-tcm"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight = clue.sight
        if clue.chop in clue.touched or not clue.is_known_trash or clue.before.sight.is_endgame:
            return
        notes = tuple((o, sight.possible[o] & ~sight.needed or sight.possible[o]) for o in clue.new)
        moved = clue.untouched_before(clue.new[0])
        is_useful = not moved or any(clue.candidates(order) & sight.needed for order in moved)
        precedence = Precedence.OVERRIDING if is_useful else Precedence.FALLBACK
        yield Interpretation(
            Purpose.CHOP_MOVE, self.name, moved=moved, notes=notes, precedence=precedence
        )
