"""A 2, 5 or dark card that takes every colour and no number is saved with red, or a dark colour."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.saves.shared import lone_twos
from hanabi_logs.conventions.pieces.variants.saves import barring, is_save_color
from hanabi_logs.rules import IdentitySet, Variant


class MuddySave(Convention):
    name, title = "muddy_save", "muddy rainbow save"
    level, page, section = 1, "variant-specific/muddy-rainbow-cocoa-rainbow", "muddy-rainbow-saves"
    also_in = ("bga", "basics")
    tried = Tried.AFTER_USUAL

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).muddy)

    def saves(self, clue: Clue) -> IdentitySet:
        if not is_save_color(clue):
            return 0
        twos = lone_twos(clue) if "two_save" in clue.before.rules else 0
        return clue.sight.kinds.muddy & (clue.sight.critical | twos)

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        """Another colour saves only a card whose twin has been lost."""
        if is_save_color(clue):
            return interpretation
        kinds = clue.sight.kinds
        return barring(kinds.muddy & (kinds.dark | clue.sight.stack_order.tops), interpretation)
