"""An interpretation is one possible meaning of a move. A message holds all that are left."""

from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.rules import IdentitySet


class Via(Enum):
    """Why a card that leads up to the focus gets played."""

    QUEUED = auto()  # it was going to be played anyway
    PROMPT = auto()
    FINESSE = auto()  # blind, as one particular card; it may wait for the cards below that one
    SIGNAL = auto()  # blind and at once, whatever it is, as in a bluff or an ejection


class Connection(NamedTuple):
    """A card that an interpretation expects to be played."""

    seat: Seat
    order: Order
    identities: IdentitySet  # what its holder takes it for
    via: Via
    convention: str  # the piece that found it
    is_layer: bool = False  # it is another playable card, which lies in front of the real one

    @property
    def is_blind(self) -> bool:
        return self.via is Via.FINESSE or self.via is Via.SIGNAL


class Purpose(StrEnum):
    """What a move is for."""

    PLAY = "play"
    BLUFF = "bluff"  # it gets a blind play, and not its focus
    SAVE = "save"
    FIX = "fix"
    CHOP_MOVE = "chop_move"
    STALL = "stall"
    TRANSFER = "transfer"  # a discard hands a card over to the holder of its twin
    TOKEN = "token"  # a discard wins back a clue for a teammate
    INFORMATION = "information"  # it says what it says, and asks for nothing
    UNKNOWN = "unknown"  # no convention explains it; it only records what the players believe


class Precedence(IntEnum):
    """Which interpretations come first. Only those with the lowest value left are believed."""

    EXCEPTION = 0  # a special case of what would be a fix, a chop move or a transfer
    OVERRIDING = auto()  # a fix, a chop move: it displaces the plain meaning
    ORDINARY = auto()
    FALLBACK = auto()
    ON_REACTION = auto()  # not believed at all until a teammate plays into it


class Interpretation(NamedTuple):
    """One possible meaning of a move, with the plays that it asks for."""

    purpose: Purpose
    convention: str
    focus: Order | None = None  # the card that it is about
    identities: IdentitySet = 0  # what the focus then is
    connections: tuple[Connection, ...] = ()  # in the order in which they are due
    precedence: Precedence = Precedence.ORDINARY
    moved: tuple[Order, ...] = ()  # cards taken off the chop
    notes: tuple[tuple[Order, IdentitySet], ...] = ()  # what it says of other cards
    withdrawn: tuple[Order, ...] = ()  # cards whose earlier meanings it cancels
    warned: tuple[Seat, ...] = ()  # players who may not discard on their next turn
    excused: tuple[Order, ...] = ()  # cards that it misleads about, or duplicates, on purpose
    # The reader fills in the last two.
    rank: tuple[int, ...] = ()  # the lowest is believed
    number: int = 0  # its place among the move's interpretations when they were first listed

    @property
    def asked(self) -> list[Connection]:
        """The connections that are prompted or played blind because of this move."""
        return [link for link in self.connections if link.via is not Via.QUEUED]

    @property
    def blind_plays(self) -> tuple[Order, ...]:
        return tuple(link.order for link in self.connections if link.is_blind)

    def asks_for(self, order: Order) -> bool:
        return any(link.order == order and link.via is not Via.QUEUED for link in self.connections)


def believed_among(options: tuple[Interpretation, ...]) -> tuple[Interpretation, ...]:
    """The first of these ranked interpretations and its ties; none if it needs a reaction."""
    if not options or options[0].precedence is Precedence.ON_REACTION:
        return ()
    best = options[0].rank
    return tuple(option for option in options if option.rank == best)


class Message(NamedTuple):
    """The interpretations of a move that one seat still thinks possible, the best first."""

    turn: int
    sender: Seat
    receiver: Seat | None  # of a clue
    focus: Order | None  # of a clue
    own: tuple[Interpretation, ...]  # the move as this seat reads it
    receivers: tuple[Interpretation, ...]  # as this seat expects the receiver to read it
    believed: tuple[Interpretation, ...]  # the best of the receiver's
    meant: Interpretation | None  # the best of this seat's own

    @classmethod
    def of(
        cls,
        turn: int,
        sender: Seat,
        receiver: Seat | None,
        focus: Order | None,
        own: tuple[Interpretation, ...],
        receivers: tuple[Interpretation, ...],
    ) -> "Message":
        meant = own[0] if own and own[0].precedence is not Precedence.ON_REACTION else None
        believed = believed_among(receivers) if receiver is not None else own[: meant is not None]
        return cls(turn, sender, receiver, focus, own, receivers, believed, meant)

    def holding(
        self, own: tuple[Interpretation, ...], receivers: tuple[Interpretation, ...]
    ) -> "Message":
        return Message.of(self.turn, self.sender, self.receiver, self.focus, own, receivers)

    @property
    def promised(self) -> IdentitySet:
        """What the receiver takes the focus for; 0 if the clue says nothing of it."""
        members = 0
        for option in self.believed:
            if option.focus != self.focus or not option.identities:
                return 0
            members |= option.identities
        return members

    @property
    def saves(self) -> IdentitySet:
        """What the receiver thinks the focus may be, in the readings that do not ask to play it."""
        members = 0
        for option in self.believed:
            if option.purpose is not Purpose.PLAY and option.focus == self.focus:
                members |= option.identities
        return members
