"""What reading a game under a team's conventions yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hanabi_logs.rules import IdentitySet, Move, Verdict


class Belief(NamedTuple):
    """What a holder takes one of their cards for."""

    inferred: IdentitySet
    finessed: bool = False
    chop_moved: bool = False
    on_chop: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueJudgement:
    """One clue: what it promised, whether it was sound, and whether it was understood."""

    turn: int
    focus: int | None  # an order; None if the clue touched nothing
    inferred_set: IdentitySet  # the receiver's reading of the focus, just after the clue
    blind_plays: tuple[int, ...]  # the orders that it asks to be played unclued
    reading: str  # what kind of clue it is: play, save, fix and so on
    verdict: str  # sound, wasteful, risky, forced, unsound or unclassified
    response: str  # understood, deferred, misread, ignored or unresolved
    meant: str  # the giver's reading, as a sentence
    taken: str  # the receiver's


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    """What the conventions say of one move. The ledger adds its price."""

    turn: int
    kind: str
    verdict: Verdict
    cause_turn: int  # its own turn, if it is a root
    text: str  # whole sentences, with neither "Turn n:" in front nor the cost behind
    convention: str | None = None  # the one that a mistake broke
    better_move: Move | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Judgement:
    """A whole game. Under `none` there are no clues, rulings or beliefs."""

    conventions: str  # the profile used, never `auto`
    note: str = ""  # why this profile, where it was not the one asked for
    clues: tuple[ClueJudgement, ...] = ()
    rulings: tuple[Ruling, ...] = ()  # at most one a turn
    beliefs: Sequence[Mapping[int, Belief]] = ()  # [turn][order], for each held card
