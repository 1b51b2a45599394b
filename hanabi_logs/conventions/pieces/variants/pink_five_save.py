"""Where 5 cannot be clued, a 5 that takes every number is saved with number 2."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.rules import IdentitySet, Variant


class PinkFiveSave(Convention):
    name, title = "pink_five_save", "pseudo 2 save"
    level, page, section = 1, "variant-specific/special-fives", "special-5-saves-for-pink-fives"
    also_in = ("bga", "basics")
    tried = Tried.AFTER_USUAL

    def applies_to(self, variant: Variant) -> bool:
        return 5 not in variant.rank_touch

    def saves(self, clue: Clue) -> IdentitySet:
        """A 5 that has no colour, and takes just one number, can only be saved with that."""
        kinds, fives = clue.sight.kinds, clue.sight.stack_order.fives
        if clue.rank is None:
            return 0
        by_any = fives & kinds.no_color & ~kinds.every_number
        return by_any | fives & kinds.every_number if clue.rank == 2 else by_any
