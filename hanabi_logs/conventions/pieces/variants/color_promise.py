"""Where a rank takes every colour, the focus of a colour clue is of that colour's suit."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import Identity, IdentitySet, Variant, identities_in, set_of


class ColorPromise(Convention):
    name, title = "color_promise", "colour promise"
    level, page, section = 1, "variant-specific/special-fives", "color-promise"
    also_in = ("bga", "basics")

    def applies_to(self, variant: Variant) -> bool:
        return bool(_promised(card_kinds_of(variant)))

    def rules_out(self, clue: Clue) -> IdentitySet:
        if clue.color is None or not clue.new:
            return 0
        return _of_other_suits(clue.sight, clue.color)

    def bars_prompt(self, search: Search, order: Order, identity: Identity) -> bool:
        """Nor is a card that has one colour on it prompted as a card of another suit."""
        sight = search.sight
        colors = sight.variant.color_touch
        on_card = [color for color in colors if within(sight.clue_sets[order], colors[color])]
        is_known = within(sight.clue_sets[order], sight.kinds.special_rank)
        return not is_known and any(_of_other_suits(sight, c) >> identity & 1 for c in on_card)


def _promised(kinds: CardKinds) -> IdentitySet:
    return kinds.special_rank & kinds.every_color & kinds.own_color & kinds.own_number


def _of_other_suits(sight: Sight, color: int) -> IdentitySet:
    variant = sight.variant
    return set_of(
        card
        for card in identities_in(_promised(sight.kinds))
        if variant.clue_colors[color] not in variant.suits[variant.faces[card][0]].colors
    )
