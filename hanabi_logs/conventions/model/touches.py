"""What touched cards may be, and what other clues would have touched."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet, set_of


def may_hold(mind: Mind, seat: Seat, cards: IdentitySet) -> list[Order]:
    """A seat's touched cards that they believe could be one of these identities."""
    hand, touched = mind.sight.hands[seat], mind.sight.touched
    return [order for order in hand if order in touched and mind.inferred[order] & cards]


def clean_touches(mind: Mind, focus: Order) -> Iterator[list[Order]]:
    """For each clue that would focus this card with no bad touch, the cards newly touched.

    There are none for a card that this seat does not see.
    """
    sight, seat = mind.sight, mind.sight.holders[focus]
    useful, chop = sight.needed & ~mind.gotten_identities(), mind.chop(seat)
    for touch in (*sight.variant.color_touch.values(), *sight.variant.rank_touch.values()):
        if not sight.is_among(focus, touch):
            continue
        new = [order for order in mind.finesse_positions(seat) if sight.is_among(order, touch)]
        cards = set_of(card for order in new if (card := sight.cards[order]) is not None)
        is_clean = (cards & useful).bit_count() == len(new)
        if new and is_clean and focus == (chop if chop in new else new[0]):
            yield new


def has_clean_clue(mind: Mind, focus: Order) -> bool:
    return any(clean_touches(mind, focus))


def sees_play_clue(
    mind: Mind, giver: Seat, seats: list[Seat], *, skip_finesse_position: bool = False
) -> bool:
    """Whether one of these hands has a playable card that the giver could clue cleanly."""
    sight = mind.sight
    playable = sight.playable & ~mind.gotten_identities() & ~mind.vague_cards(giver)
    return any(
        sight.is_among(order, playable) and has_clean_clue(mind, order)
        for seat in seats
        for order in mind.finesse_positions(seat)[skip_finesse_position:]
    )


def sees_save_clue(mind: Mind, seats: list[Seat], cards: IdentitySet) -> bool:
    """Whether one of these seats is about to discard a protected card that is among `cards`."""
    chops = (mind.endangered(seat) for seat in seats if not mind.is_busy(seat))
    return any(chop is not None and mind.sight.is_among(chop, cards) for chop in chops)
