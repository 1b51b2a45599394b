"""How one player of a team with no written conventions tends to play."""

from enum import StrEnum
from typing import NamedTuple


class Discards(StrEnum):
    """Which unmarked card a player discards."""

    OLDEST = "oldest"
    NEWEST = "newest"
    ANY = "any"


class Habits(NamedTuple):
    """The defaults are what most beginners do. A marked card is one that a clue has touched."""

    discards: Discards = Discards.ANY
    keeps_marked: bool = False  # they discard an unmarked card before a marked one
    means_play: bool = True  # their clue on one card means "play it"
    plays_on_clue: bool = True  # they play on such a clue, and do not wait until they are sure
    warns: bool = True  # about 5s and other last copies
    guesses: bool = True  # they play a marked card that is only likely to play
