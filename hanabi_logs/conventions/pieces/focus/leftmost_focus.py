"""A clue is about its leftmost new card, unless it could be a save of the chop."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried


class LeftmostFocus(Convention):
    name, title = "leftmost_focus", "leftmost focus"
    also_in = ("bga", "basics")
    tried = Tried.AFTER_USUAL

    def focus(self, clue: Clue) -> Order | None:
        if clue.chop is None or clue.chop not in clue.touched:
            return None
        return clue.chop if clue.rules.saves(clue) & clue.sight.possible[clue.chop] else None
