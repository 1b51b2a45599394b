"""Cards touched by number 1 are played as 1s, until a clue shows that one is something else."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order, stack_order_of
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet, MoveKind, Variant


class OnesAssumption(Convention):
    name, title = "ones_assumption", "1's assumption"
    level, page, section = 1, "variant-specific/pink", "the-1s-assumption"
    also_in = ("bga",)
    tried = Tried.LATE  # after good touch

    def applies_to(self, variant: Variant) -> bool:
        return bool(variant.rank_touch.get(1, 0) & ~stack_order_of(variant).ones)

    def remember(self, before: Mind, plain: Mind) -> frozenset[Order]:
        """The cards that number 1 has touched. A colour may touch just the same identities."""
        clued: frozenset[Order] = before.memory.get(self.name) or frozenset()
        last = plain.sight.last
        is_one = last and last.move.kind == MoveKind.RANK_CLUE and last.move.value == 1
        return clued.union(last.touched) if last and is_one else clued

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        sight, inferred = mind.sight, mind.inferred
        ones = sight.stack_order.ones
        return {
            order: inferred[order] & ones & sight.needed
            for order in mind.gotten.intersection(mind.memory.get(self.name) or ())
            if sight.clue_sets[order] & ones & ~sight.kinds.every_number
            and inferred[order] & ones & sight.needed
            and order not in mind.asked
            and mind.message_on(order) is None
        }
