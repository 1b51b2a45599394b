"""Several 1s are played in order: the focus, drawn 1s newest first, dealt 1s oldest first."""

from collections.abc import Iterable

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.table import sole, within


class OnesOrder(Convention):
    name = "ones_order"

    def focus(self, clue: Clue) -> int | None:
        if clue.rank != 1 or not clue.new:
            return None
        return _in_order(clue.before, clue.new)[0]

    def order_plays(self, mind: Mind, seat: int, plays: list[int]) -> list[int]:
        ones = unknown_ones(mind, plays)
        queue = iter(ones)
        return [next(queue) if order in ones else order for order in plays]


def unknown_ones(mind: Mind, orders: Iterable[int]) -> list[int]:
    """Those known only to be 1s, in the order in which they are due."""
    table = mind.table
    ones = [
        order
        for order in orders
        if order in table.touched
        and order not in mind.links
        and within(table.possible[order], table.ladders.ones)
        and sole(table.possible[order]) is None
    ]
    if len(ones) < 2:
        return ones
    focused = {promise.focus for promise in mind.promises}
    return sorted(_in_order(mind, ones), key=lambda order: order not in focused)


def _in_order(mind: Mind, ones: list[int]) -> list[int]:
    dealt = mind.table.cards_dealt
    return sorted(ones, key=lambda order: (order < dealt, order if order < dealt else -order))
