"""A clue that touches the chop is about the chop."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention


class ChopFocus(Convention):
    name = "chop_focus"

    def focus(self, clue: Clue) -> int | None:
        return clue.chop if clue.chop in clue.touched else None
