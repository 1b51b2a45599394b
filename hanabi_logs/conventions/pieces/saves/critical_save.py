"""The last copy of a needed card is saved on the chop, by its number or its colour."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet


class CriticalSave(Convention):
    name, title = "critical_save", "critical save"
    level, section = 1, "save-clues"
    also_in = ("bga", "basics")

    def saves(self, clue: Clue) -> IdentitySet:
        if clue.rank is None and not clue.switches.color_saves:
            return 0
        return clue.sight.critical & clue.named & ~clue.sight.stack_order.fives

    def protects(self, mind: Mind, order: Order) -> IdentitySet:
        return mind.sight.critical & ~mind.sight.stack_order.fives
