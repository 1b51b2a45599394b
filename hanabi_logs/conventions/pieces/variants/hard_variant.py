"""Where clues are scarce, a save for a player with something to do is a play clue."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.variants.efficiency import can_be_hard, is_hard
from hanabi_logs.conventions.pieces.variants.saves import barring, is_loaded
from hanabi_logs.rules import Variant


class HardVariant(Convention):
    name, title = "hard_variant", "loaded play clue"
    level, page, section = 9, "variant-specific", "the-loaded-play-clue-in-hard-variants-lpc"

    def applies_to(self, variant: Variant) -> bool:
        return can_be_hard(variant)

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        before = clue.before
        is_save = interpretation.purpose is Purpose.SAVE and clue.rank != 5
        if not is_save or before.is_early_game or clue.may_be_stall or not is_hard(before):
            return interpretation
        everything = clue.sight.variant.all_identities
        return barring(everything, interpretation) if is_loaded(clue) else interpretation
