"""A player who cannot afford to discard may give a clue that asks for nothing."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Meaning, Sense
from hanabi_logs.rules import IdentitySet


class Stall(Convention):
    name = "stall"

    def read(self, clue: Clue) -> Meaning | None:
        is_repeat = all(order in clue.before.gotten for order in clue.touched)
        if is_repeat and (clue.is_forced or clue.before.table.is_endgame):
            return Meaning(Sense.STALL)
        return None

    def saves(self, clue: Clue) -> IdentitySet:
        """A locked player may touch any chop."""
        return clue.table.needed if clue.before.is_locked(clue.giver) else 0
