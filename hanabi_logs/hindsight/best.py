"""The best final score still within reach, had everyone known every card and the deck's order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import Replay, State
from hanabi_logs.engine.records import POSITION, Deck
from hanabi_logs.hindsight.bounds import Bounds
from hanabi_logs.hindsight.solver import Solver
from hanabi_logs.hindsight.worlds import fillings
from hanabi_logs.rules import End, IllegalMoveError, Move, unpack_moves

_MOST_FILLINGS = 120  # at effort 1; enough for any five unknown cards
_LINES_TRIED = 6  # among the fillings, for one that holds in them all


class Best(NamedTuple):
    """The bounds are equal when the search has settled."""

    lower: int
    upper: int
    line: tuple[Move, ...]  # ends the game on `lower`; see `Hindsight.line`


class Hindsight:
    """`lower[t]` and `upper[t]` bound the best final score after turn t. A stop is ignored."""

    def __init__(self, final: State, first_turn: int, decks: Sequence[Deck], effort: int) -> None:
        self._final, self._first_turn = final, first_turn
        positions = np.frombuffer(bytearray().join(p.tobytes() for p in final.positions), POSITION)
        positions = positions[first_turn:]
        self._bounds = [
            Bounds(Solver(final, deck), positions, effort, deep=len(decks) == 1) for deck in decks
        ]
        offset = final.variant.score_offset
        lowers = zip(*(bounds.lower for bounds in self._bounds), strict=True)
        uppers = zip(*(bounds.upper for bounds in self._bounds), strict=True)
        self.lower = tuple(min(cards) + offset for cards in lowers)
        self.upper = tuple(max(cards) + offset for cards in uppers)

    def line(self, turn: int) -> tuple[Move, ...]:
        """Moves from the position after this turn that end the game on `lower[turn]`.

        It is empty if the game is over, or if the way there depends on cards that nobody saw.
        """
        state = self._final.at(self._first_turn + range(len(self.lower))[turn])
        cards = self.lower[turn] - state.variant.score_offset
        index = state.turn - self._first_turn
        if self._real_moves_serve(turn):
            return tuple(event.move for event in self._final.events[state.turn :])
        worst = [bounds for bounds in self._bounds if bounds.lower[index] == cards]
        lines = (unpack_moves(bounds.line(state, index)) for bounds in worst[:_LINES_TRIED])
        return next((line for line in lines if self._plays_alike(state, line)), ())

    def _real_moves_serve(self, turn: int) -> bool:
        """Among unknown cards, the moves that were made are the one line sure to show none."""
        final = self._final
        finished = final.is_over and final.end in (End.UNFINISHED, End.NORMAL)
        return finished and None in final.cards and self.lower[turn] == final.stack_score

    def _plays_alike(self, state: State, line: tuple[Move, ...]) -> bool:
        """Whether the line shows the same cards whatever the unknown ones are."""
        if len(self._bounds) == 1:
            return True
        decks = [bounds.solver.deck for bounds in self._bounds]
        try:
            ends = [State(state.setup, state.positions, deck, deck).apply(*line) for deck in decks]
        except IllegalMoveError:
            return False
        return all(end.is_over and end.events == ends[0].events for end in ends)


def best_scores(replay: Replay, effort: int = 1) -> Hindsight | None:
    """Hindsight for every turn. None if the log leaves too many cards unknown."""
    return _hindsight(replay.final, 0, effort)


def best_from(state: State, effort: int = 1) -> Best | None:
    """Hindsight for one position. None if the log leaves too many cards unknown."""
    hindsight = _hindsight(state, state.turn, effort)
    return Best(hindsight.lower[0], hindsight.upper[0], hindsight.line(0)) if hindsight else None


def _hindsight(final: State, first_turn: int, effort: int) -> Hindsight | None:
    # The moves of a perfect game answer for every turn, whatever lay in the rest of the deck.
    is_perfect = final.end == End.NORMAL and final.stack_score == final.variant.perfect_score
    decks = [final.deck] if is_perfect else fillings(final, _MOST_FILLINGS * effort)
    return Hindsight(final, first_turn, decks, effort) if decks else None
