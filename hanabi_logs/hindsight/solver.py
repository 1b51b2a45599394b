"""Answers "can this position still reach that score?" for one deck."""

from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import Board
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import MAX_DECK, MOVE, NONE, POSITION, Deck, Position
from hanabi_logs.hindsight.ceiling import LANES, lay_lanes, most_cards
from hanabi_logs.hindsight.choices import CHOICES
from hanabi_logs.hindsight.lines import final_cards, make_real
from hanabi_logs.hindsight.search import DEAD_END, QUERY, Result, search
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
    """Counts in cards: a score is that count plus the variant's offset."""

    def __init__(self, board: Board, deck: Deck) -> None:
        self.book, self.deck = board.book, deck
        # What a lost game counts as, so that its score is 0; NONE where it keeps its stacks.
        self.lost_cards = NONE if board.rules.keep_score_on_loss else -board.variant.score_offset
        self.nodes_spent = 0
        self._needs_all = board.rules.all_or_nothing and self.lost_cards != NONE
        self._all_cards = board.variant.perfect_score - board.variant.score_offset
        self._lanes = np.zeros(1, LANES)[0]
        lay_lanes(self.book, deck, self._lanes)
        self._query = np.zeros(1, QUERY)[0]
        self._positions = np.empty(_LONGEST_LINE + 1, POSITION)
        self._choices = np.empty(_LONGEST_LINE + 1, CHOICES)
        self._moves = np.empty(_LONGEST_LINE + 1, MOVE)
        self._dead_ends = np.zeros(1, DEAD_END)

    def ceiling(self, position: Position) -> int:
        """An upper bound that takes no search."""
        if is_over(self.book, position, self.deck):
            return final_cards(self.book, position, self.lost_cards)
        most = most_cards(self.book, position, self.deck, self._lanes)
        if self._needs_all and most < self._all_cards:
            return self.lost_cards
        return max(most, self.lost_cards)

    def any_line(self, position: Position) -> Line:
        """Some way to end the game, by taking the most promising move on each turn."""
        return self.ask(position, 0, _LONGEST_LINE).line or Line(max(self.lost_cards, 0), b"")

    def careful_line(self, position: Position, target: int, nodes: int) -> Line | None:
        """A line to `target` cards that takes no strike, if one is soon found."""
        last_life = np.array([position], POSITION)[0]
        last_life["strikes"] = max(position["strikes"], self.book["lives"] - 1)
        line = self.ask(last_life, target, nodes).line
        return line and self.make_real(position, line.packed_moves)

    def ask(self, position: Position, target: int, nodes: int) -> Answer:
        """Look for a line to `target` cards or more, in the loose game and then the real one."""
        # With Black Powder a loss can beat the stacks, and the loose game never tries to lose.
        if not 0 < target <= self.lost_cards:
            result = self._search(position, target, nodes, loose=True)
            if result in (Result.IMPOSSIBLE, Result.OUT_OF_BUDGET):
                return Answer(impossible=result == Result.IMPOSSIBLE)
            line = (
                self.make_real(position, self._line_found()) if result == Result.REACHED else None
            )
            if line and line.cards >= target:
                return Answer(line)
        result = self._search(position, target, nodes, loose=False)
        if result != Result.REACHED:
            return Answer(impossible=result == Result.IMPOSSIBLE)
        end = self._positions[self._query["length"]]
        return Answer(Line(final_cards(self.book, end, self.lost_cards), self._line_found()))

    def make_real(self, position: Position, loose_moves: bytes) -> Line | None:
        """A line of the loose game as legal moves, if it has such a form."""
        moves = np.frombuffer(bytearray(loose_moves), MOVE)
        self._positions[0] = position
        end = self._positions[0]
        length = make_real(self.book, self.deck, end, moves)
        if length == NONE:
            return None
        return Line(final_cards(self.book, end, self.lost_cards), moves[:length].tobytes())

    def _search(self, position: Position, target: int, nodes: int, *, loose: bool) -> int:
        if len(self._dead_ends) < min(nodes, _LARGEST_TABLE):
            self._dead_ends = np.zeros(min(1 << nodes.bit_length(), _LARGEST_TABLE), DEAD_END)
        query = self._query
        query["target"], query["lost_cards"] = target, self.lost_cards
        query["loose"], query["nodes"] = loose, nodes
        self._positions[0] = position
        result = search(
            self.book,
            self.deck,
            self._lanes,
            query,
            self._positions,
            self._choices,
            self._moves,
            self._dead_ends,
        )
        self.nodes_spent += nodes - int(query["nodes"])
        return result

    def _line_found(self) -> bytes:
        return self._moves[: self._query["length"]].tobytes()
