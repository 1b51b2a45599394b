"""The judge's records. The names in its enums are stored in libraries, so none may change."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.review.judge.evidence import Evidence, Excuse
from hanabi_logs.rules import IdentitySet, Move, Verdict


class Kind(StrEnum):
    """What a finding is about."""

    # Departures from the conventions.
    MISSED_SAVE = auto()
    MISSED_FIX = auto()
    MISLEADING_CLUE = auto()
    BAD_TOUCH = auto()
    MISSED_FINESSE = auto()
    MISSED_PLAY = auto()
    WRONG_CARD = auto()
    PLAYED_A_SAVE = auto()
    PLAYED_TOO_EARLY = auto()
    UNASKED_PLAY = auto()
    DISCARDED_CLUED = auto()
    WRONG_DISCARD = auto()
    DOUBLE_DISCARD = auto()
    # Damage done by a move that is not itself at fault.
    STRIKE = auto()
    LAST_COPY_LOST = auto()
    NEEDED_CARD_LOST = auto()
    # What clues and counting show.
    PLAYED_KNOWN_UNPLAYABLE = auto()
    DISCARDED_KNOWN_PLAYABLE = auto()
    DISCARDED_KNOWN_CRITICAL = auto()
    TWIN_BURIED = auto()
    DISCARD_COST_A_TURN = auto()
    PLAY_NOT_MADE = auto()
    STALL_NOT_TAKEN = auto()
    PLAY_ORDER = auto()
    CLUE_TIMING = auto()
    # What only the team can tell.
    MISCLICK = auto()
    # What only the evaluator finds.
    PLAY_PUT_OFF = auto()
    CLUE_NOT_GIVEN = auto()
    FINESSE_NOT_GIVEN = auto()
    # What belongs to no move.
    DEAL = auto()
    STOPPED = auto()
    UNATTRIBUTED = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    """What is said of one move. The ledger adds its price."""

    turn: int
    kind: Kind
    verdict: Verdict
    cause_turn: int  # its own turn, if it is a root
    evidence: Evidence
    excuse: Excuse | None = None
    convention: str | None = None  # the one that a mistake broke
    allowed_by: str | None = None  # the convention that excuses the move
    better: Move | None = None  # one that the mover could have found

    @classmethod
    def of(
        cls,
        turn: int,
        kind: Kind,
        verdict: Verdict,
        evidence: Evidence,
        excuse: Excuse | None = None,
    ) -> "Ruling":
        """A ruling that follows from no other."""
        return cls(
            turn=turn, kind=kind, verdict=verdict, cause_turn=turn, evidence=evidence, excuse=excuse
        )

    def excused(self, verdict: Verdict, excuse: Excuse) -> "Ruling":
        return replace(self, verdict=verdict, excuse=excuse, convention=None)

    def leading_to(self, turn: int, kind: Kind, evidence: Evidence) -> "Ruling":
        """The ruling on later damage that this one caused."""
        damage = Ruling.of(turn, kind, Verdict.CONSEQUENCE, evidence)
        return replace(damage, cause_turn=self.cause_turn)


class Soundness(StrEnum):
    SOUND = auto()
    WASTEFUL = auto()
    RISKY = auto()
    FORCED = auto()
    UNSOUND = auto()
    UNCLASSIFIED = auto()


class Response(StrEnum):
    UNDERSTOOD = auto()
    DEFERRED = auto()
    MISREAD = auto()
    IGNORED = auto()
    UNRESOLVED = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueRuling:
    """Whether a clue was sound, and whether it was understood."""

    turn: int
    focus: Order | None  # None if it touched nothing
    inferred: IdentitySet  # the receiver's belief about the focus, just after the clue
    soundness: Soundness
    response: Response
    shown_on: int | None  # the turn of the response
    twin_risk: float  # the chance that the giver held a twin of a card that they touched
    is_due: bool = False  # the receiver takes the focus for playable at once
    is_trash: bool = False
    asked: tuple[Order, ...] = ()  # the receiver's other cards that they now mean to play
    moved: tuple[Order, ...] = ()


class Reading(NamedTuple):
    """What the review, having seen the whole game, takes a move to have meant."""

    convention: str | None = None  # None for a plain play or discard, or where nothing fits
    interpretation: Interpretation | None = None  # None for a move that only answers another
    answers: int | None = None  # the turn of that other move
    is_misclick: bool = False


class Belief(NamedTuple):
    """What a holder takes one of their cards for."""

    inferred: IdentitySet
    finessed: bool = False
    chop_moved: bool = False
    on_chop: bool = False
