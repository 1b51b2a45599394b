"""Where a colour touches muddy or omni cards again, the choice of colour says which to play."""

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.rules import IdentitySet, Variant


class MudClue(Convention):
    name, title = "mud_clue", "mud clue"
    level, page, section = 6, "variant-specific/muddy-rainbow-cocoa-rainbow", "mud-clues"

    def applies_to(self, variant: Variant) -> bool:
        return bool(_muds(card_kinds_of(variant)))

    def focus(self, clue: Clue) -> Order | None:
        """The card named: the last colour names the oldest, and each earlier colour the next."""
        before, sight = clue.before, clue.sight
        if clue.color is None or any(order not in before.gotten for order in clue.touched):
            return None
        muds = _muds(sight.kinds) & sight.needed
        cards = [order for order in clue.touched if clue.plain.inferred[order] & muds]
        from_last = len(sight.variant.clue_colors) - 1 - clue.color
        return cards[from_last % len(cards)] if len(cards) > 1 else None


def _muds(kinds: CardKinds) -> IdentitySet:
    return kinds.every_color & kinds.look_alike
