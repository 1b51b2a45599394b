"""A 5 on the chop is saved with number 5."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet


class FiveSave(Convention):
    name, title = "five_save", "5 save"
    level, section = 1, "the-5-save"
    also_in = ("bga", "basics")

    def saves(self, clue: Clue) -> IdentitySet:
        return clue.sight.stack_order.fives if clue.rank == 5 else 0

    def protects(self, mind: Mind, order: Order) -> IdentitySet:
        return mind.sight.stack_order.fives
