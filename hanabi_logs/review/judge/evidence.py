"""What a ruling rests on, as records that the voice puts into words."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.rules import Identity, IdentitySet, Move


class Excuse(Enum):
    """Why a departure, or a loss, is nobody's mistake."""

    # What the mover could see.
    ALLOWED = auto()  # by a convention, as a signal or as the more pressing move
    NOT_AGREED = auto()  # it only went against a habit
    SMALL_SLIP = auto()  # teams do not hold each other to this
    NO_CLEAN_MOVE = auto()
    NO_WORSE = auto()  # the evaluator finds every safer move worth less
    UNKNOWN_CARD = auto()  # the mover saw a card that the log never names
    FEW_TURNS = auto()
    NOTHING_TO_LOSE = auto()
    NEARLY_SURE = auto()
    RISK_TAKEN = auto()
    KEPT_WAITING = auto()  # the teammate to be waited for had let a turn go by
    TWO_READINGS = auto()  # the clue was true as meant, but a teammate could not be sure of that
    PLAY_OR_SAVE = auto()
    UNKNOWN_TRICK = auto()  # this team has already used a convention that we do not read
    WORTH_A_FIX = auto()  # the clue gained enough to pay for putting it right
    LOCKED = auto()
    LOOKED_SPARE = auto()
    TWIN_IN_SIGHT = auto()
    ENDGAME = auto()
    CHOP_DISPUTED = auto()
    URGENT_CLUE = auto()
    WON_A_CLUE = auto()
    MAY_NOT_PLAY = auto()
    OTHER_RESCUE = auto()
    NO_CLUE_SAVES = auto()
    NOT_PROTECTED = auto()
    CLUE_EXPECTED = auto()
    # Why nobody could have saved a card.
    OUT_OF_CLUES = auto()
    TWIN_JUST_LOST = auto()
    NOT_EXPECTED = auto()  # its holder seemed to have another move
    # What the rest of the game showed.
    KNEW_BETTER = auto()  # the belief that we gave a player was not theirs, so nothing is listed
    OTHER_CONVENTION = auto()  # the team's reaction shows a meaning that we do not read
    FOCUS_DISPUTED = auto()
    NOTED = auto()  # the players' notes show such a meaning


class FalseClue(NamedTuple):
    """A clue that its giver could tell would be misread."""

    focus: Order
    promised: IdentitySet | None  # what the receiver would take the focus for, if wrongly
    misled: Order | None  # another card that would be misplayed
    wrong: tuple[Order, ...] = ()  # all that would be misplayed, or taken for other cards


class BadTouch(NamedTuple):
    card: Order
    twin: Order | None  # the gotten card that it duplicates; None if it is trash
    is_hidden: bool = False  # the twin was the giver's own card, which they could not name


class Misunderstanding(NamedTuple):
    """A move that was right from its mover's seat, and left a teammate with a false belief."""

    card: Order
    turn: int  # after which they held that belief


class MissedSave(NamedTuple):
    card: Order
    is_exposed: bool  # the mover's own clue made it the chop
    was_blind: bool  # they made a blind play instead


class Unmarked(NamedTuple):
    """A teammate's last copy that a clue could have marked, though no convention demanded it."""

    card: Order


class MissedFix(NamedTuple):
    card: Order
    believed: IdentitySet


class MissedPlay(NamedTuple):
    card: Order
    clue_turn: int | None
    misled: tuple[Order, ...] = ()  # teammates' cards that will be misplayed because of the delay


class DoubleDiscard(NamedTuple):
    risked: Identity  # what the player before had just let go
    was_warning: bool


class OddDiscard(NamedTuple):
    """A discard of a gotten card, or of any but the chop."""

    expected: Order | None  # None in a locked hand
    believed: IdentitySet
    clue_turn: int | None


class LostChop(NamedTuple):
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
    FROM_THE_DECK = auto()


class Misplay(NamedTuple):
    sign: Sign
    believed: IdentitySet = 0
    clue_turn: int | None = None  # the clue that the player went by
    other: Order | None = None  # the card that the sign points to
    connection: Connection | None = None
    chance: float | None = None


class Misclick(NamedTuple):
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


class Weighing(NamedTuple):
    """The move beside its best alternative, over the deals that the mover could not tell apart.

    Each figure is the mean best score after that move, and so assumes perfect play from there on.
    """

    made: float
    alternative: Move
    instead: float

    @property
    def gain(self) -> float:
        return self.instead - self.made


class Counted(NamedTuple):
    """A move judged without conventions."""

    remark: Remark
    circumstance: Circumstance | None = None
    chance: float | None = None  # of its playing, or of its being a last copy
    face_up: Move | None = None  # the best move with every card known
    teammate: Seat | None = None  # to whom it may have been a signal
    depth: int | None = None  # of the twin, from the bottom of the deck
    weighing: Weighing | None = None


class Odds(NamedTuple):
    """The chance of the highest score that was still possible."""

    score: int
    by_better_move: float
    by_move_made: float


class Plan(NamedTuple):
    """A move of the endgame for which the evaluator has a clearly better one."""

    gain: float
    odds: Odds | None = None


class MissedChance(NamedTuple):
    """A play or a clue that the evaluator prefers, and that was open for one turn or several."""

    card: Order  # that could have been played, or got played
    turns: tuple[int, ...]  # on which it was the better move
    gain: float  # on the turn of the ruling
    since: int  # the first turn on which the card was ready
    until: int | None  # the turn on which it was at last clued or played


class LostEnding(NamedTuple):
    """A point that went in the endgame on a move that was as good as any."""

    score: int  # that was within reach until this move
    card_left: Order | None  # playable, and still held after the mover's last turn
    face_up: Move | None  # what would have kept the score, with every card known
    plan_turn: int | None = None  # the advice of that turn would have kept the point
    had_better_move: bool = False  # but it would not have kept the point


Evidence: TypeAlias = (
    FalseClue
    | BadTouch
    | Misunderstanding
    | MissedSave
    | Unmarked
    | MissedFix
    | MissedPlay
    | DoubleDiscard
    | OddDiscard
    | LostChop
    | Misplay
    | Misclick
    | Counted
    | Plan
    | MissedChance
    | LostEnding
)
