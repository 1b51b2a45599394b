"""Answers "can this position still reach that score?" for one deck."""

from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import Board
from hanabi_logs.engine.records import MAX_DECK, MOVE, NONE, POSITION, Deck, Position, Records
from hanabi_logs.hindsight.ceiling import LANES, lay_lanes
from hanabi_logs.hindsight.choices import CHOICES
from hanabi_logs.hindsight.lines import make_real
from hanabi_logs.hindsight.search import DEAD_END, QUERY, Result, branch, fill_ceilings, search
from hanabi_logs.rules.options import MAX_CLUE_TOKENS

# Each card leaves a hand once, and earns at most one token.
_LONGEST_LINE = 2 * MAX_DECK + MAX_CLUE_TOKENS
_LARGEST_TABLE = 1 << 22


class Line(NamedTuple):
    """Moves that the engine has played to the end of the game, and the cards that they score."""

    cards: int
    packed_moves: bytes


class Answer(NamedTuple):
    """With no line and no proof, the budget ran out."""

    line: Line | None = None
    impossible: bool = False


class Solver:
    """Counts in cards: a score is that count plus the variant's offset.

    Kernels get their records inside arrays, which numba takes ten times faster than bare ones.
    """

    def __init__(self, board: Board, deck: Deck) -> None:
        self.board, self.deck = board, deck
        # What a lost game counts as, so that its score is 0; NONE where it keeps its stacks.
        self.lost_cards = NONE if board.rules.keep_score_on_loss else -board.variant.score_offset
        self._books = board.book.base
        self._lanes = np.zeros(1, LANES)
        lay_lanes(self._books, deck, self._lanes)
        self._query = np.zeros(1, QUERY)
        self._positions = np.empty(_LONGEST_LINE + 1, POSITION)
        self._choices = np.empty(_LONGEST_LINE + 1, CHOICES)
        self._moves = np.empty(_LONGEST_LINE + 1, MOVE)
        self._dead_ends = np.zeros(1, DEAD_END)

    def ceilings(self, positions: Records) -> list[int]:
        """Upper bounds that take no search."""
        most = np.empty(len(positions), np.int64)
        fill_ceilings(self._books, self.deck, self._lanes, positions, self.lost_cards, most)
        if self.board.rules.all_or_nothing and self.lost_cards != NONE:
            most[most < self.board.variant.perfect_score + self.lost_cards] = self.lost_cards
        ceilings: list[int] = most.tolist()
        return ceilings

    def after_each(self, position: Position, packed_moves: bytes) -> Records:
        """The positions that these moves lead to, each made in place of the others."""
        moves = _as_records(packed_moves)
        positions = np.empty(len(moves), POSITION)
        positions[:] = position
        branch(self._books, self.deck, moves, positions)
        return positions

    def any_line(self, position: Position) -> Line:
        """Some way to end the game, by taking the most promising move on each turn."""
        return self.ask(position, 0, 4 * _LONGEST_LINE).line or Line(max(self.lost_cards, 0), b"")

    def careful_line(self, position: Position, target: int, nodes: int) -> Line | None:
        """A line to `target` cards that takes no strike, if one is soon found."""
        last_life = np.array([position], POSITION)[0]
        last_life["strikes"] = max(position["strikes"], self.board.rules.lives - 1)
        line = self.ask(last_life, target, nodes).line
        return line and self.make_real(position, line.packed_moves)

    def ask(self, position: Position, target: int, nodes: int) -> Answer:
        """Look for a line to `target` cards or more, in the loose game and then the real one."""
        if not self.may_aim_to_lose(target):
            result, found = self._search(position, target, nodes, loose=True)
            if result in (Result.IMPOSSIBLE, Result.OUT_OF_BUDGET):
                return Answer(impossible=result == Result.IMPOSSIBLE)
            line = found and self.make_real(position, found.packed_moves)
            if line and line.cards >= target:
                return Answer(line)
        result, line = self._search(position, target, nodes, loose=False)
        return Answer(line, impossible=result == Result.IMPOSSIBLE)

    def may_aim_to_lose(self, target: int) -> bool:
        """With Black Powder a loss can beat the stacks, and the loose game never tries for one."""
        return 0 < target <= self.lost_cards

    def make_real(self, position: Position, loose_moves: bytes) -> Line | None:
        """A line of the loose game as legal moves, if it has such a form."""
        moves = _as_records(loose_moves)
        self._positions[0] = position
        length, cards = make_real(self._books, self.deck, self._positions, moves, self.lost_cards)
        return None if length == NONE else Line(cards, moves[:length].tobytes())

    def _search(
        self, position: Position, target: int, nodes: int, *, loose: bool
    ) -> tuple[int, Line | None]:
        if len(self._dead_ends) < min(nodes, _LARGEST_TABLE):
            self._dead_ends = np.zeros(min(1 << nodes.bit_length(), _LARGEST_TABLE), DEAD_END)
        self._query[0] = target, self.lost_cards, loose, nodes, 0, 0, 0
        self._positions[0] = position
        stacks = self._positions, self._choices, self._moves
        result = search(self._books, self.deck, self._lanes, self._query, *stacks, self._dead_ends)
        if result != Result.REACHED:
            return result, None
        *_, length, cards = self._query.item()
        return result, Line(cards, self._moves[:length].tobytes())


def _as_records(packed_moves: bytes) -> Records:
    return np.frombuffer(bytearray(packed_moves), MOVE)
