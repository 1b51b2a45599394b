"""What a ruling rests on, as records that the voice puts into words."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.rules import Identity, IdentitySet, Move


class Excuse(Enum):
    """Why a departure, or a loss, is nobody's mistake."""

    OTHER_CONVENTION = auto()  # the team's reaction shows a meaning that we do not read
    NOTED = auto()  # the players' notes show such a meaning
    FOCUS_DISPUTED = auto()
    CHOP_DISPUTED = auto()
    PLAY_OR_SAVE = auto()
    NO_CLEAN_MOVE = auto()
    WORTH_A_FIX = auto()  # the clue gained enough to pay for putting it right
    OTHER_READING = auto()  # true as meant, but a teammate could not have seen so
    URGENT_CLUE = auto()
    WON_A_CLUE = auto()
    MAY_BE_SIGNAL = auto()
    NO_PROMISE = auto()  # the clue that touched the card was no play or save
    LOOKED_SPARE = auto()
    TOO_LATE = auto()
    CONNECTION_PASSED = auto()  # the teammate to be waited for had let a turn go by
    OUT_OF_CLUES = auto()
    TWIN_JUST_LOST = auto()
    NOT_EXPECTED = auto()  # the teammate had reason to expect another move
    OTHER_RESCUE = auto()
    GUIDED = auto()  # the teammate had just been asked for a blind play
    NOT_PROTECTED = auto()
    TWO_COULD_HELP = auto()
    UNKNOWN_CARD = auto()  # the mover saw a card that the log never names


@dataclass(frozen=True)
class FalseClue:
    """A clue that its giver could tell would be misread."""

    focus: Order
    promised: IdentitySet | None  # what the receiver would take the focus for, if wrongly
    misled: Order | None  # another card that would be misplayed


@dataclass(frozen=True)
class BadTouch:
    card: Order
    twin: Order | None  # the gotten card that it duplicates; None if it is trash
    is_hidden: bool = False  # the twin was the giver's own card, which they could not name


@dataclass(frozen=True)
class Misunderstanding:
    """A move that was right from its mover's seat, and left a teammate with a false belief."""

    card: Order
    believed: IdentitySet


@dataclass(frozen=True)
class MissedSave:
    card: Order
    clues: tuple[Move, ...]  # that would have kept it
    is_delay: bool  # they only put the discard off, by giving its holder a card to play
    owed_blind_play: bool


@dataclass(frozen=True)
class ExposedChop:
    """A clue that left its receiver with a last copy on the chop, and nothing else to do."""

    card: Order


@dataclass(frozen=True)
class MissedFix:
    card: Order
    believed: IdentitySet


@dataclass(frozen=True)
class MissedPlay:
    card: Order
    clue_turn: int | None


@dataclass(frozen=True)
class DoubleDiscard:
    risked: Identity  # what the player before had just let go
    was_warning: bool


@dataclass(frozen=True)
class OddDiscard:
    """A discard of a gotten card, or of any but the chop."""

    expected: Order | None  # None in a locked hand
    believed: IdentitySet
    clue_turn: int | None
    risk: float | None = None  # of its being a last copy


@dataclass(frozen=True)
class LostChop:
    """A discard as the conventions ask."""

    teammate_turn: int | None  # the turn on which it could last have been kept
    lost_twin: bool = False  # that turn lost the other copy


class Sign(Enum):
    """What a player who misplayed could have noticed."""

    NONE = auto()  # the conventions said that it would play
    COULD_BE_SAVE = auto()
    OTHER_FOCUS = auto()
    HAD_TO_WAIT = auto()
    CARD_IN_SIGHT = auto()  # a teammate showed the card that the clue asked for
    OTHER_PLAY = auto()  # another card was due
    NOT_ASKED = auto()
    HOPELESS = auto()
    FEW_TURNS = auto()
    FROM_THE_DECK = auto()
    SIGNAL = auto()  # it was misplayed on purpose


@dataclass(frozen=True)
class Misplay:
    sign: Sign
    believed: IdentitySet = 0
    clue_turn: int | None = None  # the clue that the player went by
    other: Order | None = None  # the card that the sign points to
    connection: Connection | None = None
    chance: float | None = None


@dataclass(frozen=True)
class Misclick:
    """The team says that a move was a slip of the hand."""

    turn: int


class Remark(Enum):
    """What clues and counting alone have to say of a costly move."""

    STRIKE = auto()
    HOPELESS_PLAY = auto()
    PLAYABLE_DISCARDED = auto()
    LAST_COPY = auto()
    TWIN_BURIED = auto()
    PLAY_NOT_MADE = auto()
    CLUE_TIMING = auto()
    DREW_TOO_SOON = auto()
    WRONG_ORDER = auto()
    TOO_FEW_TURNS = auto()
    NO_PACE = auto()


class Circumstance(Enum):
    NO_SAFE_MOVE = auto()
    LAST_TURN = auto()
    NO_DISCARD = auto()
    NOTHING_BETTER = auto()
    UP_TO_CONVENTIONS = auto()
    NO_CLUE_OR_PLAY = auto()


@dataclass(frozen=True)
class Weighing:
    """The move beside its best alternative, over the deals that the mover could not tell apart.

    Each figure is the mean best score after that move, and so assumes perfect play from there on.
    """

    made: float
    alternative: Move
    instead: float
    worlds: int
    enumerated: bool

    @property
    def gain(self) -> float:
        return self.instead - self.made


@dataclass(frozen=True)
class Counted:
    """A move judged without conventions."""

    remark: Remark
    circumstance: Circumstance | None = None
    chance: float | None = None  # of its playing, or of its being a last copy
    face_up: Move | None = None  # the best move with every card known
    teammate: Seat | None = None  # to whom it may have been a signal
    depth: int | None = None  # of the twin, from the bottom of the deck
    weighing: Weighing | None = None


@dataclass(frozen=True)
class Plan:
    """A move of the endgame for which the evaluator has a clearly better one."""

    gain: float
    is_guess: bool  # the better move is a play that nothing had asked for
    odds: "Odds | None" = None


@dataclass(frozen=True)
class Odds:
    """The chance of the highest score that was still possible."""

    score: int
    by_better_move: float
    by_move_made: float


@dataclass(frozen=True)
class LostEnding:
    """A point that went in the endgame on a move that was as good as any."""

    card_left: Order | None  # playable, and still held after the mover's last turn
    plan_turn: int | None = None  # the advice of that turn would have kept the point
    expected_score: float | None = None  # from the mover's seat; given once for an ending
    had_better_move: bool = False  # but it would not have kept the point


Evidence: TypeAlias = (
    FalseClue
    | BadTouch
    | Misunderstanding
    | MissedSave
    | ExposedChop
    | MissedFix
    | MissedPlay
    | DoubleDiscard
    | OddDiscard
    | LostChop
    | Misplay
    | Misclick
    | Counted
    | Plan
    | LostEnding
)
