"""Sets of identities, and the order in which a variant's cards are played."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NewType

from hanabi_logs.rules import Identity, IdentitySet, Variant, set_of

Seat = NewType("Seat", int)
Order = NewType("Order", int)  # a card's place in the deck, fixed for the whole game


def sole(members: IdentitySet) -> Identity | None:
    """The only identity of a set; None if it has several, or none."""
    return members.bit_length() - 1 if members and not members & (members - 1) else None


def within(members: IdentitySet, others: IdentitySet) -> bool:
    """Whether a set has members, and all are among the others."""
    return members != 0 and not members & ~others


@dataclass(frozen=True, slots=True)
class StackOrder:
    """Which card follows which. `ones` to `fives` hold only the suits that are built upwards."""

    below: dict[Identity, tuple[Identity, ...]]  # what is played before it, first to last
    next_up: dict[Identity, IdentitySet]  # what it makes playable
    suit_of: dict[Identity, IdentitySet]
    numbered: dict[int, IdentitySet]  # by the number printed on them, whichever way they are built
    tops: IdentitySet  # complete a stack, and so win back a clue
    ones: IdentitySet
    twos: IdentitySet
    threes: IdentitySet
    fours: IdentitySet
    fives: IdentitySet

    def after_playing(self, playable: IdentitySet, card: Identity) -> IdentitySet:
        return playable & ~(1 << card) | self.next_up[card]


@lru_cache(maxsize=32)
def stack_order_of(variant: Variant) -> StackOrder:
    routes = [suit_routes[0] for suit_routes in variant.routes]
    upwards = [route for route in routes if route[0] < route[-1]]
    following = {card: 1 << higher for route in routes for card, higher in pairwise(route)}
    return StackOrder(
        {card: route[:step] for route in routes for step, card in enumerate(route)},
        {card: following.get(card, 0) for route in routes for card in route},
        {card: set_of(route) for route in routes for card in route},
        {
            n: set_of(c for c, (_, rank) in variant.faces.items() if rank == n)
            for n in variant.ranks
        },
        set_of(route[-1] for route in routes),
        *(set_of(route[step] for route in upwards) for step in range(variant.stack_size)),
    )
