"""A 2 or a last copy that its number does not touch is saved with its colour."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.pieces.saves.shared import lone_twos
from hanabi_logs.rules import IdentitySet, Variant


class BrownSave(Convention):
    name, title = "brown_save", "colour save"
    level, page, section = 1, "variant-specific/brown", "brown-saves"
    also_in = ("bga", "basics")
    tried = Tried.AFTER_USUAL

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).brown)

    def saves(self, clue: Clue) -> IdentitySet:
        if clue.color is None:
            return 0
        twos = lone_twos(clue) if "two_save" in clue.before.rules else 0
        return clue.sight.kinds.brown & (clue.sight.critical | twos)
