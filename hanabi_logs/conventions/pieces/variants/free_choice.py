"""A giver who could have matched the colour of a clued card, and did not, is not prompting it."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.rules import Identity, IdentitySet, Variant


class FreeChoice(Convention):
    name, title = "free_choice", "free choice finesse"
    level, page, section = 2, "variant-specific/rainbow", "the-free-choice-finesse"

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).several_colors)

    def bars_prompt(self, search: Search, order: Order, identity: Identity) -> bool:
        clue, sight = search.action, search.sight
        if not isinstance(clue, Clue) or clue.color is None or order in clue.hand:
            return False
        if not sight.kinds.several_colors >> identity & 1:
            return False
        if clue.is_to_viewer:
            # The receiver cannot tell what choice there was, but sees whether the prompt is true.
            return not clue.could_be(order) >> identity & 1 and bool(_unmatched(clue, order))
        return any(_touches_the_same(clue, cards) for cards in _unmatched(clue, order))


def _unmatched(clue: Clue, order: Order) -> list[IdentitySet]:
    """What the colours on a card touch, unless the clue's own is among them."""
    clue_set, colors = clue.sight.clue_sets[order], clue.sight.variant.color_touch
    on_card = {color: cards for color, cards in colors.items() if within(clue_set, cards)}
    return [] if clue.color in on_card else list(on_card.values())


def _touches_the_same(clue: Clue, cards: IdentitySet) -> bool:
    return tuple(order for order in clue.hand if clue.sight.is_among(order, cards)) == clue.touched
