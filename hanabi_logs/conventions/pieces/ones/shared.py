"""What the conventions about 1s have in common."""

from hanabi_logs.conventions.model.cards import Order, sole, within
from hanabi_logs.conventions.model.mind import Mind


def unknown_ones(mind: Mind, orders: list[Order]) -> list[Order]:
    """Which of these cards are 1s of unknown suit, in the order in which they are due."""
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
    return sorted(in_playing_order(mind, ones), key=lambda order: mind.message_on(order) is None)


def is_one(mind: Mind, order: Order) -> bool:
    """Whether a card must be a 1, or is taken for one because number 1 has touched it."""
    sight = mind.sight
    ones, possible = sight.stack_order.ones, sight.possible[order]
    is_plain = bool(possible & ~sight.kinds.every_number)
    is_clued = is_plain and within(possible, sight.variant.rank_touch.get(1, 0))
    return within(mind.inferred[order] if is_clued else possible, ones)


def in_playing_order(mind: Mind, ones: list[Order]) -> list[Order]:
    dealt = mind.sight.cards_dealt
    return sorted(ones, key=lambda order: (order < dealt, order if order < dealt else -order))
