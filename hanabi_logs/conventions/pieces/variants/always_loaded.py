"""A clue that would always look like a save is a play clue, if its receiver has something to do."""

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.variants.saves import barring, is_loaded, is_save_color
from hanabi_logs.rules import IdentitySet, Variant


class AlwaysLoaded(Convention):
    name, title = "always_loaded", "always loaded principle"
    level, page, section = 5, "variant-specific", "the-always-loaded-principle-alp"

    def applies_to(self, variant: Variant) -> bool:
        kinds = card_kinds_of(variant)
        return bool(kinds.brown or kinds.muddy or _saved_by_three_or_four(kinds)) or (
            5 not in variant.rank_touch
        )

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if interpretation.purpose is Purpose.SAVE and _looks_like_save(clue) and is_loaded(clue):
            return barring(clue.sight.variant.all_identities, interpretation)
        return interpretation


def _saved_by_three_or_four(kinds: CardKinds) -> IdentitySet:
    """The cards that this covers: white, gray, and dark suits not saved by a colour."""
    borrowers = 0 if kinds.dark_colors else kinds.dark & ~kinds.every_number
    return (kinds.no_color | borrowers) & kinds.own_number & ~kinds.special_rank


def _looks_like_save(clue: Clue) -> bool:
    sight, kinds = clue.sight, clue.sight.kinds
    touched = sight.view.touch_set(clue.last.move) & sight.needed
    if clue.rank is None:
        return bool(touched & kinds.brown or (is_save_color(clue) and touched & kinds.muddy))
    if clue.rank == 2:
        return bool(touched & sight.stack_order.fives & ~kinds.own_number)
    return clue.rank in (3, 4) and bool(touched & _saved_by_three_or_four(kinds))
