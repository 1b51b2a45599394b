"""A 2 on the chop is saved with number 2, unless another hand has a copy off the chop."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.saves.shared import lone_twos, savable_twos
from hanabi_logs.rules import IdentitySet


class TwoSave(Convention):
    name, title = "two_save", "2 save"
    level, section = 1, "the-2-save"
    also_in = ("bga",)
    tried = Tried.AFTER_USUAL

    def saves(self, clue: Clue) -> IdentitySet:
        return lone_twos(clue) if clue.rank == 2 else 0

    def protects(self, mind: Mind, order: Order) -> IdentitySet:
        return savable_twos(mind) & ~mind.copies_elsewhere(order) & ~mind.sight.kinds.no_clue
