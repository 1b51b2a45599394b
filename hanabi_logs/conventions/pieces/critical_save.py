"""The last copy of a needed card is saved on the chop, by its number or its colour."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.rules import IdentitySet


class CriticalSave(Convention):
    name = "critical_save"

    def saves(self, clue: Clue) -> IdentitySet:
        if clue.rank is None and not clue.profile.switches.color_saves:
            return 0
        return clue.table.critical & ~clue.table.ladders.fives

    def protects(self, mind: Mind, seat: int) -> IdentitySet:
        return mind.table.critical & ~mind.table.ladders.fives
