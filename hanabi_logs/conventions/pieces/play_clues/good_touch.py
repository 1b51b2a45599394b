"""Only cards that will be played are touched, so none is trash or a duplicate."""

from collections.abc import Mapping
from itertools import combinations

from hanabi_logs.conventions.model.cards import Order, sole
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import IdentitySet, set_of


class GoodTouch(Convention):
    name, title = "good_touch", "good touch principle"
    level, section = 1, "good-touch-principle"
    expects = (Duty.CLEAN_CLUES,)
    also_in = ("bga",)

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        sight, inferred = mind.sight, mind.inferred
        twins = mind.memory.get(self.name) or {}
        narrowed: dict[Order, IdentitySet] = {}
        for seat, hand in zip(sight.seats, sight.hands, strict=True):
            vague = [o for o in hand if o in mind.gotten and inferred[o] & (inferred[o] - 1)]
            if not vague:
                continue
            claimed = mind.gotten_identities(without=seat) & ~_disputed(mind, vague)
            for order in hand:
                if order in mind.gotten and order not in vague:
                    claimed |= inferred[order]
            beliefs = {order: inferred[order] for order in vague if order not in mind.asked}
            narrowed |= _without_claimed(beliefs, claimed, twins, sight)
        return {order: belief for order, belief in narrowed.items() if belief != inferred[order]}

    def remember(self, before: Mind, plain: Mind) -> Mapping[Order, IdentitySet]:
        """By card, what it may duplicate, because a giver could not name a card of their own."""
        sight, twins = plain.sight, before.memory.get(self.name) or {}
        assert sight.last is not None
        new = [order for order in sight.last.touched if order not in before.gotten]
        if not new:
            return twins
        touched = set_of(card for order in new if (card := sight.cards[order]) is not None)
        added = dict.fromkeys(new, before.vague_cards(sight.last.seat))
        for order in sight.touched.intersection(sight.hands[sight.last.seat]):
            added[order] = twins.get(order, 0) | touched & before.inferred[order]
        return {**twins, **added}


def _disputed(mind: Mind, orders: list[Order]) -> IdentitySet:
    """The identities seen among these cards that this seat also thinks it is finessed for.

    They are not ruled out for their holder, who can see whether this seat's guess is wrong.
    """
    sight, guessed = mind.sight, 0
    for order in mind.finessed.intersection(sight.hands[mind.seat]):
        guessed |= mind.inferred[order]
    if not guessed:
        return 0
    return guessed & set_of(card for order in orders if (card := sight.cards[order]) is not None)


def _without_claimed(
    beliefs: dict[Order, IdentitySet],
    claimed: IdentitySet,
    twins: Mapping[Order, IdentitySet],
    sight: Sight,
) -> dict[Order, IdentitySet]:
    """One hand's beliefs, without trash and without cards that are gotten elsewhere."""
    useful = {
        order: belief & sight.needed & (~claimed | twins.get(order, 0))
        for order, belief in beliefs.items()
    }
    for order in beliefs:
        if sole(useful[order]) is not None:
            is_sure = not beliefs[order] & ~sight.needed
            for other in beliefs.keys() - {order}:
                rest = useful[other] & ~useful[order]
                if rest or (is_sure and beliefs[other] & ~sight.needed):
                    useful[other] = rest
    # Of several cards that could each be only the same one, the leftmost is taken for it.
    for older, newer in combinations(beliefs, 2):
        if sole(useful[older]) is not None and useful[older] == useful[newer]:
            useful[older] = beliefs[older]
    # A card that can only be a spare copy or trash is as good as trash.
    return {o: useful[o] or belief & ~sight.needed or belief for o, belief in beliefs.items()}
