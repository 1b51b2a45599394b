"""A 5 on the chop is saved with number 5."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.rules import IdentitySet


class FiveSave(Convention):
    name = "five_save"

    def saves(self, clue: Clue) -> IdentitySet:
        return clue.table.ladders.fives if clue.rank == 5 else 0

    def protects(self, mind: Mind, seat: int) -> IdentitySet:
        return mind.table.ladders.fives & mind.table.needed
