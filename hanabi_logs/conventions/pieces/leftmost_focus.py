"""A number that may be saving the chop is about the chop; any other clue, the leftmost new card."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention


class LeftmostFocus(Convention):
    name = "leftmost_focus"

    def focus(self, clue: Clue) -> int | None:
        return clue.chop if clue.chop in clue.touched and clue.saves else None
