"""Card identities, and sets of them as bit masks.

An identity is a (suit, rank) pair, coded as its bit in a set: `suit * 5 + rank - 1`, and
`30 + suit` for START. A seventh suit takes bits 30 to 34; no variant has both it and START.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

Identity: TypeAlias = int
IdentitySet: TypeAlias = int

START = 7
RANKS_PER_SUIT = 5
FIRST_START_BIT = 30
MAX_IDENTITIES = 36
MAX_SUITS = 7


def identity_of(suit: int, rank: int) -> Identity:
    """The code of a suit (from 0) and a rank (1 to 5, or START)."""
    return FIRST_START_BIT + suit if rank == START else suit * RANKS_PER_SUIT + rank - 1


def set_of(identities: Iterable[Identity]) -> IdentitySet:
    """The set that holds these identities."""
    members = 0
    for identity in identities:
        members |= 1 << identity
    return members


def identities_in(members: IdentitySet) -> Iterator[Identity]:
    """The identities of a set, lowest code first."""
    while members:
        lowest = members & -members
        yield lowest.bit_length() - 1
        members ^= lowest
