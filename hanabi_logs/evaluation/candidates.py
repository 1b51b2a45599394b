"""The one list of a turn's moves and their values, from the mover's seat."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.conventions import Mind, Profile, appraise
from hanabi_logs.engine import SeatView
from hanabi_logs.evaluation.contenders import card_moves, clue_moves
from hanabi_logs.evaluation.network import Weights, shipped_weights
from hanabi_logs.evaluation.notes import notes_after, notes_of
from hanabi_logs.evaluation.reach import ENDGAME_DECK, can_be_valued, is_advice_tested
from hanabi_logs.evaluation.valuing import SEARCH_FROM, Valuer, Worth
from hanabi_logs.evaluation.worlds import movers_worlds
from hanabi_logs.rules import Move

CLEAR_LOSS = 0.15  # points; from here on, the best move is given as advice

_WORLDS = 24  # at effort 1
_SEARCH_SHARE = 0.5
# The best of several noisy values is too high, so a gap is cut down until it comes true.
_DOUBT = 0.5  # standard errors
_EARLY_CUT = 0.25  # the share of a gap that is cut as well, before the endgame
_EARLY_CUT_AT_A_LARGE_TABLE = 0.5
_LARGE_TABLE = 4  # players
_MOST_CUT = 0.3  # points
_LEAST_LOSS = 0.01  # of a move that is no contender, and so cannot be the best


class Candidate(NamedTuple):
    move: Move
    expected_score: float
    error: float  # the standard error of that
    loss: float  # the points behind the best move


class Candidates:
    """All of it depends only on what the mover can see, and on the moves so far.

    The best move is found among a few contenders. Any other move is valued when it is asked about,
    and in the same worlds, so no answer depends on which others were asked for.
    """

    def __init__(self, profile: Profile, mind: Mind, effort: int, weights: Weights) -> None:
        self.profile, self.mind, self._effort = profile, mind, effort
        self._view = view = mind.sight.view
        self._notes = notes_of(mind)
        self._decks = movers_worlds(mind, self._notes, weights.hand_odds, _WORLDS * effort)
        self._valuer = Valuer(view, weights.network, effort)
        self._worths: dict[Move, Worth] = {}
        self._values: dict[Move, Candidate] = {}
        self.legal = view.legal_moves()
        self.may_advise = is_advice_tested(view)

    @classmethod
    def of(
        cls, profile: Profile, mind: Mind, effort: int = 1, weights: Weights | None = None
    ) -> "Candidates | None":
        """`mind` is the mover's. None if the position cannot be valued."""
        if not can_be_valued(mind.sight.view):
            return None
        weights = weights or shipped_weights(has_conventions=profile.is_agreed)
        candidates = cls(profile, mind, effort, weights)
        return candidates if len(candidates._decks) and candidates.legal else None

    @cached_property
    def contenders(self) -> list[Move]:
        """The moves that keep the conventions and look promising."""
        is_ending = self._view.deck_size <= SEARCH_FROM
        moves = card_moves(self.mind, self.legal, self.chance_of_playing, is_ending=is_ending)
        moves += clue_moves(self.profile, self.mind, self.legal, self._effort)
        return moves or self.legal

    @property
    def best(self) -> Candidate:
        return self.value(self._best_move)

    def value(self, move: Move) -> Candidate:
        if move not in self._values:
            self._values[move] = self._value(move)
        return self._values[move]

    def _value(self, move: Move) -> Candidate:
        scores, best = self._scores(move), self._scores(self._best_move)
        loss = self.lead(self._best_move, move)
        if move != self._best_move:
            loss = max(loss, _LEAST_LOSS * (move not in self.contenders), self._sure_loss(move))
        loss = round(float(loss), 2)
        expected = round(float(best.mean()), 2) - loss
        return Candidate(move, round(expected, 2), round(_error(scores), 2), loss)

    def lead(self, move: Move, other: Move) -> float:
        """The points by which one move is surely worth more than another, or else 0."""
        gaps = self._scores(move) - self._scores(other)
        gap = max(0.0, float(gaps.mean()) - _DOUBT * _error(gaps))
        return _calibrated(self._view, gap)

    def ranked(self, moves: list[Move]) -> list[Candidate]:
        """The best first."""

        def rank(candidate: Candidate) -> tuple[float, bool, float]:
            move = candidate.move
            return candidate.loss, move != self._best_move, -self._scores(move).mean()

        return sorted(map(self.value, moves), key=rank)

    def chance_of(self, score: int, move: Move) -> float:
        """That the game ends on this score after the move, where no higher one is possible."""
        worth = self._worth(move)
        return float(np.mean(worth.chances * (worth.most == score)))

    def chance_of_playing(self, order: int) -> float:
        """Of a card that the mover may play."""
        return float(
            np.mean(self.mind.sight.playable >> self._decks[:, order].astype(np.int64) & 1)
        )

    def worth_in(self, deck: NDArray[np.int8], move: Move) -> float:
        """The score to expect after a move, in the one world of this deck."""
        worth = self._valuer.worth(move, self._notes_for(move), deck[None].copy())
        return float(worth.scores(_SEARCH_SHARE).mean())

    @cached_property
    def _best_move(self) -> Move:
        """A move that wins whatever the deck's order comes before any that may not."""
        moves = [move for move in self.contenders if self._is_sure(move)] or self.contenders
        return max(moves, key=lambda move: self._scores(move).mean())

    @cached_property
    def _is_searched(self) -> bool:
        return all(self._worth(move).is_searched for move in self.contenders)

    @cached_property
    def most(self) -> int:
        """The highest score that the discards and the turns still allow."""
        return max(int(self._worth(move).most.max()) for move in self.contenders)

    def _is_sure(self, move: Move) -> bool:
        return self._is_searched and self._worth(move).is_sure_of(self.most)

    def _sure_loss(self, move: Move) -> float:
        return _LEAST_LOSS * (self._is_sure(self._best_move) and not self._is_sure(move))

    def _scores(self, move: Move) -> NDArray[np.float64]:
        """By world and member of the network."""
        return self._worth(move).scores(_SEARCH_SHARE * self._is_searched)

    def _worth(self, move: Move) -> Worth:
        if move not in self._worths:
            self._worths[move] = self._valuer.worth(move, self._notes_for(move), self._decks)
        return self._worths[move]

    def _notes_for(self, move: Move) -> NDArray[np.void]:
        if not move.is_clue:
            return self._notes
        return notes_after(appraise(self.profile, self.mind, move))


def _calibrated(view: SeatView, gap: float) -> float:
    if view.deck_size <= ENDGAME_DECK:
        return gap
    share = _EARLY_CUT_AT_A_LARGE_TABLE if view.num_players >= _LARGE_TABLE else _EARLY_CUT
    return gap - min(share * gap, _MOST_CUT)


def _error(scores: NDArray[np.float64]) -> float:
    """Of their mean: from the sample of worlds, and from the members' disagreement."""
    worlds, members = scores.shape
    variance = scores.mean(axis=1).var() / worlds + scores.mean(axis=0).var(ddof=1) / members
    return float(variance**0.5)
