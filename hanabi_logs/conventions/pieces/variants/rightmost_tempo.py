"""A colour that touches again several cards which no clue tells apart is about the rightmost."""

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.rules import IdentitySet, Variant


class RightmostTempo(Convention):
    name, title = "rightmost_tempo", "tempo clue inversion"
    level, page, section = 6, "variant-specific", "the-ambiguous-tempo-clue"
    tried = Tried.AFTER_USUAL

    def applies_to(self, variant: Variant) -> bool:
        return bool(_inverted(card_kinds_of(variant)))

    def focus(self, clue: Clue) -> Order | None:
        before, sight = clue.before, clue.sight
        if clue.color is None or any(order not in before.gotten for order in clue.touched):
            return None
        known, inverted = before.plays(clue.receiver), _inverted(sight.kinds)
        alike = [o for o in clue.touched if o not in known and within(sight.clue_sets[o], inverted)]
        return alike[0] if len(alike) > 1 else None


def _inverted(kinds: CardKinds) -> IdentitySet:
    """Pink and muddy cards have other ways to name a slot."""
    return kinds.look_alike & ~kinds.every_number & ~kinds.every_color & ~kinds.no_color
