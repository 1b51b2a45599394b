"""Only cards that will be played are touched, so none is trash or a duplicate."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.engine import Event
from hanabi_logs.rules import set_of


class GoodTouch(Convention):
    name = "good_touch"

    def narrow(self, mind: Mind) -> None:
        table, inferred = mind.table, mind.inferred
        for seat, hand in enumerate(table.hands):
            vague = [o for o in hand if o in table.touched and inferred[o] & (inferred[o] - 1)]
            if not vague:
                continue
            claimed = mind.gotten_identities(without=seat)
            for order in hand:
                if order in mind.gotten and order not in vague:
                    claimed |= inferred[order]
            for order in vague:
                belief = inferred[order]
                unclaimed = belief & table.needed & (~claimed | mind.twins.get(order, 0))
                # A card that can only be a spare copy or trash is as good as trash.
                inferred[order] = unclaimed or belief & ~table.needed or belief

    def observe(self, before: Mind, mind: Mind, event: Event) -> None:
        """Givers may touch the twin of a card of their own, so neither rules out the other."""
        table = mind.table
        new = [order for order in event.touched if order not in before.gotten]
        if not new:
            return
        touched = set_of(card for order in new if (card := table.cards[order]) is not None)
        twins = dict.fromkeys(new, before.vague_cards(event.seat))
        for order in table.touched.intersection(table.hands[event.seat]):
            twins[order] = mind.twins.get(order, 0) | touched & before.inferred[order]
        mind.twins = mind.twins | twins
