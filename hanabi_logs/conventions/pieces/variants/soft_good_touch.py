"""Clues pick up omni cards by accident, so a card that may be omni trash is not played unasked."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet, Variant


class SoftGoodTouch(Convention):
    name, title = "soft_good_touch", "soft good touch principle"
    level, page, section = 1, "variant-specific/omni", "soft-good-touch-principle"
    also_in = ("bga",)
    tried = Tried.AFTER_USUAL  # after good touch

    def applies_to(self, variant: Variant) -> bool:
        return bool(_omnis(card_kinds_of(variant)))

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        """The beliefs with omni trash put back, where good touch had ruled it out."""
        sight = mind.sight
        trash = _omnis(sight.kinds) & ~sight.needed
        return {
            order: mind.inferred[order] | sight.possible[order] & trash
            for order in mind.gotten
            if sight.possible[order] & trash
            and within(mind.inferred[order], sight.playable)
            and order not in mind.asked
            and mind.message_on(order) is None
        }


def _omnis(kinds: CardKinds) -> IdentitySet:
    return kinds.every_number & kinds.every_color & ~kinds.dark
