"""A card that was clued with one number is not prompted as a pink card of another."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import Identity, Variant


class PinkPrompt(Convention):
    name, title = "pink_prompt", "pink prompt rank exception"
    level, page, section = 1, "variant-specific/pink", "the-pink-prompt-rank-exception"
    also_in = ("bga",)

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).other_number)

    def bars_prompt(self, search: Search, order: Order, identity: Identity) -> bool:
        """Unless it is known to be pink, or no blind play could be the card."""
        sight = search.sight
        pink, (_, rank) = sight.kinds.other_number, sight.variant.faces[identity]
        plain = sight.clue_sets[order] & ~pink
        return bool(
            pink >> identity & 1
            and plain & sight.needed
            and not plain & sight.stack_order.numbered[rank]
            and _has_number_clue(sight, order)
            and search.finesse_positions(sight.holders[order], identity)
        )


def _has_number_clue(sight: Sight, order: Order) -> bool:
    return any(within(sight.clue_sets[order], cards) for cards in sight.variant.rank_touch.values())
