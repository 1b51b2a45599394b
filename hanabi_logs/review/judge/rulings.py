"""What the judge hands down. The words of its enums are stored in libraries, so none may change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.review.judge.evidence import Evidence, Excuse
from hanabi_logs.rules import IdentitySet, Move, Verdict


class Kind(StrEnum):
    """What a finding is about."""

    # Departures from the conventions.
    MISSED_SAVE = "missed_save"
    MISSED_FIX = "missed_fix"
    MISLEADING_CLUE = "misleading_clue"
    BAD_TOUCH = "bad_touch"
    MISSED_FINESSE = "missed_finesse"
    MISSED_PLAY = "missed_play"
    WRONG_CARD = "wrong_card"
    PLAYED_A_SAVE = "played_a_save"
    PLAYED_TOO_EARLY = "played_too_early"
    UNASKED_PLAY = "unasked_play"
    DISCARDED_CLUED = "discarded_clued"
    WRONG_DISCARD = "wrong_discard"
    DOUBLE_DISCARD = "double_discard"
    # Damage done by a move that is not itself at fault.
    STRIKE = "strike"
    LAST_COPY_LOST = "last_copy_lost"
    NEEDED_CARD_LOST = "needed_card_lost"
    # What clues and counting show.
    PLAYED_KNOWN_UNPLAYABLE = "played_known_unplayable"
    DISCARDED_KNOWN_PLAYABLE = "discarded_known_playable"
    DISCARDED_KNOWN_CRITICAL = "discarded_known_critical"
    TWIN_BURIED = "twin_buried"
    DISCARD_COST_A_TURN = "discard_cost_a_turn"
    PLAY_NOT_MADE = "play_not_made"
    STALL_NOT_TAKEN = "stall_not_taken"
    PLAY_ORDER = "play_order"
    CLUE_TIMING = "clue_timing"
    # What only the team can tell.
    MISCLICK = "misclick"
    # What only the evaluator finds.
    PLAY_PUT_OFF = "play_put_off"
    CLUE_NOT_GIVEN = "clue_not_given"
    # What belongs to no move.
    DEAL = "deal"
    STOPPED = "stopped"
    UNATTRIBUTED = "unattributed"


class BetterMove(NamedTuple):
    """A move that the mover could have found, and what it would have done if it is a clue."""

    move: Move
    plays: tuple[Order, ...] = ()
    kept: tuple[Order, ...] = ()
    fixed: tuple[Order, ...] = ()
    touches_spare: bool = False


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
    better: BetterMove | None = None


class Soundness(StrEnum):
    SOUND = "sound"
    WASTEFUL = "wasteful"
    RISKY = "risky"
    FORCED = "forced"
    UNSOUND = "unsound"
    UNCLASSIFIED = "unclassified"


class Response(StrEnum):
    UNDERSTOOD = "understood"
    DEFERRED = "deferred"
    MISREAD = "misread"
    IGNORED = "ignored"
    UNRESOLVED = "unresolved"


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
