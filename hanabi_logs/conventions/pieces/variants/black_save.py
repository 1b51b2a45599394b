"""A dark suit with a colour saves its 3 and 4 by that colour, and its 2 and 5 by number."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import sole
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.variants.saves import barring
from hanabi_logs.rules import IdentitySet, Variant


class BlackSave(Convention):
    name, title = "black_save", "black save"
    level, page, section = 1, "variant-specific/black", "black-2--black-5-saves"

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).dark_colors)

    def saves(self, clue: Clue) -> IdentitySet:
        """The other kind of clue will do, if it gains something more."""
        if clue.color not in clue.sight.kinds.dark_colors or not _gains_more(clue):
            return 0
        return _blacks(clue) & clue.sight.stack_order.fives

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        numbered, blacks = clue.sight.stack_order.numbered, _blacks(clue)
        if clue.rank in (3, 4) and not _may_save_another(clue):
            return barring(blacks, interpretation)
        if clue.rank is None and not _gains_more(clue):
            return barring(blacks & numbered[2], interpretation)
        return interpretation


def _blacks(clue: Clue) -> IdentitySet:
    """The cards of dark suits that can be touched both by their number and by a dark colour."""
    kinds = clue.sight.kinds
    return kinds.dark & kinds.own_number & (kinds.own_color | kinds.every_color)


def _gains_more(clue: Clue) -> bool:
    """Whether it touches a second card, or narrows down a gotten one by missing it."""
    was, now = clue.before.inferred, clue.sight.possible
    gotten = (order for order in clue.hand if order in clue.before.gotten)
    return len(clue.touched) > 1 or any(sole(was[o] & now[o]) != sole(was[o]) for o in gotten)


def _may_save_another(clue: Clue) -> bool:
    """Whether the number may be touching a second last copy, beside a black one on the chop."""
    critical = clue.sight.critical & clue.named
    others = (order for order in clue.new if order != clue.chop)
    return critical.bit_count() > 1 and any(clue.candidates(order) & critical for order in others)
