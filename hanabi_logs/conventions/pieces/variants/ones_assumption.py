"""Cards touched by number 1 are played as 1s, until a clue shows that one is something else."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order, stack_order_of, within
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet, Variant


class OnesAssumption(Convention):
    name, title = "ones_assumption", "1's assumption"
    level, page, section = 1, "variant-specific/pink", "the-1s-assumption"
    also_in = ("bga",)
    tried = 2  # after good touch

    def applies_to(self, variant: Variant) -> bool:
        return bool(variant.rank_touch.get(1, 0) & ~stack_order_of(variant).ones)

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        sight = mind.sight
        ones, touched = sight.stack_order.ones, sight.variant.rank_touch[1]
        if not ones & sight.needed:
            return {}
        return {
            order: assumed
            for order in mind.gotten
            if within(sight.clue_sets[order], touched)
            and sight.clue_sets[order] & ones & ~sight.kinds.every_number
            and 0 != (assumed := mind.inferred[order] & ones & sight.needed) != mind.inferred[order]
            and order not in mind.asked
            and mind.message_on(order) is None
        }
