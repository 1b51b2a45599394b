"""A clue that would move only played cards off the chop asks for the second finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose

_SECOND = 2


class BadChopMoveEjection(Convention):
    name, title = "bad_chop_move_ejection", "bad chop move ejection"
    level, page, section = 25, "extras/ejections", "the-bad-chop-move-ejection-bcme"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if not clue.new or clue.chop in clue.touched or clue.next_player == clue.receiver:
            return
        moved = clue.untouched_before(clue.new[0])
        is_five = clue.rank == 5 and len(moved) == 1 and not clue.before.is_early_game
        if not moved or not (is_five or clue.is_known_trash) or clue.may_be_stall:
            return
        trash = tuple((order, clue.candidates(order) & ~clue.sight.needed) for order in moved)
        call = clue.signal(clue.finesse_position(clue.next_player, _SECOND), self.name)
        if call and all(cards for _, cards in trash):
            yield Interpretation(
                Purpose.BLUFF,
                self.name,
                connections=(call,),
                precedence=Precedence.ON_REACTION if clue.is_to_viewer else Precedence.EXCEPTION,
                notes=trash,
            )
