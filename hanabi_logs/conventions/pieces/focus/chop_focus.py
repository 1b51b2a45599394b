"""A clue that touches the chop is about the chop."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention


class ChopFocus(Convention):
    name, title = "chop_focus", "chop focus"
    level, section = 1, "clue-focus"

    def focus(self, clue: Clue) -> Order | None:
        return clue.chop if clue.chop in clue.touched else None
