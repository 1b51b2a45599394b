"""What a clue says: its readings, and the plays that each of them waits for."""

from enum import Enum, StrEnum
from typing import NamedTuple

from hanabi_logs.rules import Identity, IdentitySet, set_of


class Via(Enum):
    """How the holder of a link comes to play it."""

    PROMISED = "promised"  # it was going to be played anyway
    PROMPT = "prompt"
    FINESSE = "finesse"


class Link(NamedTuple):
    """A card that must be played before the focus can be."""

    seat: int
    order: int
    identity: Identity  # what its holder takes it for
    via: Via
    convention: str  # the piece that found it
    is_cover: bool = False  # it is another playable card, which lies in front of the real link


class Reading(NamedTuple):
    """The focus is this identity, and plays after these links."""

    identity: Identity
    links: tuple[Link, ...] = ()
    strain: int = 0  # how much it asks of the receiver's own hand; the least strain is believed

    @property
    def blind_plays(self) -> tuple[int, ...]:
        return tuple(link.order for link in self.links if link.via is Via.FINESSE)


class Promise(NamedTuple):
    """A play or save clue whose focus is still held."""

    turn: int
    giver: int
    receiver: int
    focus: int
    first_undrawn: int  # no card from this order on can be a link
    saves: IdentitySet  # what the focus may be without being playable
    readings: tuple[Reading, ...]  # the receiver's
    meant: Reading | None  # the true one, for a seat that sees the focus

    @property
    def believed(self) -> list[Reading]:
        """The readings that the receiver acts on. The rest wait until these fail."""
        least = 0 if self.saves else min((r.strain for r in self.readings), default=0)
        return [reading for reading in self.readings if reading.strain == least]

    @property
    def inferred(self) -> IdentitySet:
        return self.saves | set_of(reading.identity for reading in self.believed)


class Sense(StrEnum):
    """What kind of clue it is."""

    PLAY = "play"
    SAVE = "save"
    FIX = "fix"
    STALL = "stall"
    CHOP_MOVE = "chop_move"
    UNKNOWN = "unknown"


class Meaning(NamedTuple):
    """What one seat makes of a clue."""

    sense: Sense
    convention: str | None = None  # the piece that read it
    promise: Promise | None = None
    moved: tuple[int, ...] = ()  # cards taken off the chop
    withdrawn: tuple[int, ...] = ()  # cards of which earlier promises no longer hold
    notes: tuple[tuple[int, IdentitySet], ...] = ()  # what else it says of cards, by order
    focus: int | None = None
