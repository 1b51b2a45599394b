"""Count the ways to deal unseen cards into a hand, each card within its own set.

`ways[group]` is how many ways there are to fill that group of places. Copies are told apart, so
every arrangement counted is equally likely.
"""

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.bits import bit
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.knowledge import unseen_copies
from hanabi_logs.engine.records import Book, Deck, Position, Sets
from hanabi_logs.rules.cards import MAX_IDENTITIES

Counts = NDArray[np.int64]  # by identity


@kernel
def count_unseen(book: Book, position: Position, seen: Deck, seat: int, copies: Counts) -> None:
    one, two, three = unseen_copies(book, position, seen, seat)
    for identity in range(MAX_IDENTITIES):
        copies[identity] = (one >> identity & 1) + (two >> identity & 1) + (three >> identity & 1)


@kernel
def weigh_identities(copies: Counts, card: int, others: Sets, ways: Sets, weights: Counts) -> None:
    """Write in how many arrangements of the hand a card with the set `card` has each identity.

    `ways` is scratch space, with an entry for each group of the other cards.
    """
    everyone = bit(len(others)) - 1
    for group in range(everyone + 1):
        ways[group] = group == 0
    for identity in range(MAX_IDENTITIES):
        for _ in range(copies[identity]):
            _add_copy(ways, others, identity)
    for identity in range(MAX_IDENTITIES):
        weights[identity] = 0
        if copies[identity] and card & bit(identity):
            _remove_copy(ways, others, identity)
            weights[identity] = copies[identity] * ways[everyone]
            _add_copy(ways, others, identity)


@kernel
def deal_hands(
    copies: Counts, sets: Sets, draws: NDArray[np.float64], ways: Sets, weights: Counts, hands: Sets
) -> None:
    """Fill each hand card by card, by the true odds. `draws` holds a number below 1 for each."""
    for index in range(len(hands)):
        for place in range(len(sets)):
            weigh_identities(copies, sets[place], sets[place + 1 :], ways, weights)
            total = 0
            for identity in range(MAX_IDENTITIES):
                total += weights[identity]
            left, card = min(int(draws[index, place] * total), total - 1), 0
            while left >= weights[card]:
                left -= weights[card]
                card += 1
            hands[index, place] = card
            copies[card] -= 1
        for place in range(len(sets)):
            copies[hands[index, place]] += 1


@kernel
def _add_copy(ways: Sets, sets: Sets, identity: int) -> None:
    for group in range(bit(len(sets)) - 1, 0, -1):
        for place in range(len(sets)):
            if group >> place & sets[place] >> identity & 1:
                ways[group] += ways[group ^ bit(place)]


@kernel
def _remove_copy(ways: Sets, sets: Sets, identity: int) -> None:
    for group in range(1, bit(len(sets))):
        for place in range(len(sets)):
            if group >> place & sets[place] >> identity & 1:
                ways[group] -= ways[group ^ bit(place)]
