"""A reviewed game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hanabi_logs.conventions import Correction, Profile
from hanabi_logs.conventions.choosing import with_habits
from hanabi_logs.conventions.learning.learned import Learned, learned_alone
from hanabi_logs.conventions.profiles import AUTO, NONE, TABLE, guessed, load_profile, profile_in
from hanabi_logs.conventions.reach import obstacle
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.rulings import Belief
from hanabi_logs.rules import IdentitySet, Move, Verdict

# Raise it whenever the same game and settings would be reviewed differently.
ANALYSER_VERSION = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """How to review. `quick` gives facts alone: no odds, hindsight or conventions."""

    conventions: str = "auto"  # a profile's name, or the path of a team's TOML file
    effort: int = 1  # multiplies the search budgets
    quick: bool = False
    conventions_toml: str | None = None  # that file's text, so that the file need not exist
    is_guess: bool = False  # `auto` chose this built-in profile, so the team is not held to it
    corrections: tuple[Correction, ...] = ()  # the team's, of this one game, by turn
    learned: Learned | None = None  # from the team's games; without it, from this game alone

    @property
    def profile(self) -> Profile | str:
        """The conventions, as the judge takes them."""
        if self.conventions_toml is not None:
            return with_habits(profile_in(self.conventions_toml, self.conventions), self.learned)
        if self.is_guess:
            return guessed(self.conventions)
        if self.conventions in (AUTO, NONE):
            return self.conventions
        return with_habits(load_profile(self.conventions), self.learned)

    def having_learned(self, replay: Replay) -> "Settings":
        """With what the game itself shows, if the conventions need that and nothing is given."""
        profile = self.profile
        is_named = profile == NONE or (isinstance(profile, Profile) and profile.is_agreed)
        if is_named or self.learned or obstacle(replay):
            return self
        return replace(self, learned=learned_alone(replay))

    def pinned_to(self, used: str) -> "Settings":
        """With the profile that `auto` chose for a game in its place, to read a part of it."""
        if self.profile != AUTO:
            return self
        return replace(self, conventions=used, is_guess=used not in (NONE, TABLE))


class Finding(NamedTuple):
    """One row of the ledger."""

    turn: int
    seat: int | None  # None where no seat moved: the deal, a stop, points that cannot be placed
    kind: str
    verdict: Verdict
    points: float
    cause_turn: int  # its own turn, if it is a root
    text: str
    convention: str | None = None  # the one that a mistake broke
    better_move: Move | None = None  # what the mover should have done, from their own seat
    better_line: tuple[Move, ...] = ()  # from before this turn to the end, every card known
    lost_perfect: bool = False  # the perfect score was within reach until this finding


class TopMove(NamedTuple):
    move: Move
    loss: float
    meaning: str


class TurnAnalysis(NamedTuple):
    """None stands for what does not apply, or was not worked out."""

    p_playable: float | None = None  # of the card moved, from the mover's seat
    p_critical: float | None = None
    best_score: int | None = None  # reachable after this turn, with every card known
    best_score_upper: int | None = None  # equal to `best_score` when settled
    convention: str | None = None  # the piece that explains the move
    expected_score: float | None = None  # after this turn, seeing every hand but not the deck
    p_perfect: float | None = None
    advice: Move | None = None  # a clearly better move, from the mover's seat
    advice_gain: float | None = None  # the points that it was worth
    loss: float | None = None  # the points by which the move made was behind the best
    best_move: Move | None = None
    luck: float | None = None  # what the draw added to the expected score, against an average one
    top_moves: tuple[TopMove, ...] | None = None  # the best few, and the move made; best first
    no_loss: str | None = None  # why the move has no loss: a `NoLoss`


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueJudgement:
    """One clue: what it promised, whether it was sound, and whether it was understood."""

    turn: int
    focus: int | None  # an order; None if the clue touched nothing
    inferred_set: IdentitySet  # the receiver's belief about the focus, just after the clue
    blind_plays: tuple[int, ...]  # the orders that it asks to be played unclued
    reading: str  # what kind of clue it is: play, save, fix and so on
    verdict: str  # sound, wasteful, risky, forced, unsound or unclassified
    response: str  # understood, deferred, misread, ignored or unresolved
    meant: str  # the giver's reading, as a sentence
    taken: str  # the receiver's


@dataclass(frozen=True, slots=True, kw_only=True)
class Judgement:
    """What the conventions made of a game. Under `none` there are no clues or beliefs."""

    conventions: str  # the profile used, or the family that `auto` guessed; never `auto`
    clues: tuple[ClueJudgement, ...] = ()
    beliefs: Sequence[Mapping[int, Belief]] = ()  # [turn][order], for each held card


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """Unless it is quick, the findings' points add up to all that the game has lost."""

    replay: Replay
    settings: Settings
    turns: tuple[TurnAnalysis, ...]  # [turn], from 0
    judgement: Judgement
    findings: tuple[Finding, ...]  # by turn
    notes: tuple[str, ...] = ()  # what the reader should know about this review's reach
