"""Several 1s are played in order: the focus, drawn 1s newest first, dealt 1s oldest first."""

from hanabi_logs.conventions.model.cards import Order, Seat, sole, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind


class OnesOrder(Convention):
    name, title = "ones_order", "order of 1s"
    level, section = 3, "playing-multiple-1s"
    tried = 2

    def focus(self, clue: Clue) -> Order | None:
        return _in_order(clue.before, clue.new)[0] if clue.rank == 1 and clue.new else None

    def order_plays(self, mind: Mind, seat: Seat, plays: list[Order]) -> list[Order]:
        ones = unknown_ones(mind, plays)
        queue = iter(ones)
        return [next(queue) if order in ones else order for order in plays]


def unknown_ones(mind: Mind, orders: list[Order]) -> list[Order]:
    """Those known only to be 1s, in the order in which they are due."""
    sight = mind.sight
    ones = [
        order
        for order in orders
        if order in sight.touched
        and order not in mind.asked
        and is_one(mind, order)
        and sole(sight.possible[order]) is None
    ]
    if len(ones) < 2:
        return ones
    return sorted(_in_order(mind, ones), key=lambda order: mind.message_on(order) is None)


def is_one(mind: Mind, order: Order) -> bool:
    """Whether a card must be a 1, or is taken for one because number 1 has touched it."""
    sight = mind.sight
    ones, possible = sight.stack_order.ones, sight.possible[order]
    is_plain = bool(possible & ~sight.kinds.every_number)
    is_clued = is_plain and within(possible, sight.variant.rank_touch.get(1, 0))
    return within(mind.inferred[order] if is_clued else possible, ones)


def _in_order(mind: Mind, ones: list[Order]) -> list[Order]:
    dealt = mind.sight.cards_dealt
    return sorted(ones, key=lambda order: (order < dealt, order if order < dealt else -order))
