"""Close in on the best score of each position in a game.

The best score never rises, so a line from one turn serves every earlier turn, and a proof that a
score is out of reach serves every later one.
"""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
from operator import neg
from statistics import median_low

from hanabi_logs.engine import State
from hanabi_logs.engine.records import Position, Records
from hanabi_logs.hindsight.sat import ask_by_sat
from hanabi_logs.hindsight.solver import Answer, Line, Solver
from hanabi_logs.rules import pack_moves

_Ask = Callable[[Position, int], Answer]

# The work allowed at effort 1. Each stage gets only the questions that the one before it left.
_QUICK_NODES = 2_000
_DEEP_NODES = 60_000
_CONFLICTS = 10_000
_LAST_NODES = 1_000_000
_TIDY_NODES = 5_000  # for a better-looking line to a known score
_FAILURES = 3  # for one score, in one stage
_COSTLY_FAILURES = 2  # for the whole game: budgets that SAT or the last search spends in vain
_MANY_PLAYERS = 5


class Bounds:
    """`lower` and `upper`, in cards, for positions that follow each other in one game."""

    def __init__(self, solver: Solver, positions: Records, effort: int, *, deep: bool) -> None:
        self.solver, self._positions, self._effort = solver, positions, effort
        self.upper = list(accumulate(solver.ceilings(positions), min))
        self.lower = [0] * len(positions)
        self._lines: dict[int, Line] = {}  # by index; each `lower` has one there or later
        self._costly_failures = 0
        self._record(len(positions) - 1, solver.any_line(positions[-1]))
        self._narrow(partial(solver.ask, nodes=_QUICK_NODES * effort))
        if deep:
            self._narrow(partial(solver.ask, nodes=_DEEP_NODES * effort))
            self._narrow(self._ask_at_length)

    def line(self, state: State, index: int) -> bytes:
        """The packed moves that back `lower[index]`, from the state at that index."""
        cards = self.lower[index]
        # A new solver, so that the line does not depend on which were asked for before it.
        careful = Solver(state, self.solver.deck).careful_line(state.position, cards, _TIDY_NODES)
        if careful and careful.cards == cards:
            return careful.packed_moves
        start = min(i for i, line in self._lines.items() if i >= index and line.cards == cards)
        played = self._positions[index + 1 : start + 1]
        moves = ((p["move_kind"], p["move_target"], p["move_value"]) for p in played)
        return pack_moves(moves) + self._lines[start].packed_moves

    def _ask_at_length(self, position: Position, target: int) -> Answer:
        """SAT is the better at proofs with few players, and the search at lines with many."""
        methods: list[_Ask] = [
            partial(ask_by_sat, self.solver, conflicts=_CONFLICTS * self._effort),
            partial(self.solver.ask, nodes=_LAST_NODES * self._effort),
        ]
        if self.solver.board.num_players >= _MANY_PLAYERS:
            methods.reverse()
        for ask in methods:
            if self._costly_failures < _COSTLY_FAILURES:
                if (answer := ask(position, target)) != Answer():
                    return answer
                self._costly_failures += 1
        return Answer()

    def _narrow(self, ask: _Ask) -> None:
        """Low scores go first: they are lost late in the game, where questions are easier."""
        for target in range(self.lower[-1] + 1, self.upper[0] + 1):
            self._find_last_chance(ask, target)

    def _find_last_chance(self, ask: _Ask, target: int) -> None:
        """Bisect for the last position that reaches `target`, or give up where it is too hard."""
        too_hard: list[int] = []
        # The ceiling is usually exact, and then the last open position settles all the others.
        pick: Callable[[range], int] = max
        while len(too_hard) < _FAILURES and (span := self._widest_open(target, too_hard)):
            index, pick = pick(span), median_low
            answer = ask(self._positions[index], target)
            if answer.line:
                self._record(index, answer.line)
            elif answer.impossible:
                self.upper[index:] = [min(most, target - 1) for most in self.upper[index:]]
            else:
                too_hard.append(index)

    def _widest_open(self, target: int, too_hard: list[int]) -> range:
        """The longest run of positions where `target` is neither reached, ruled out nor tried."""
        start, stop = (bisect_right(cards, -target, key=neg) for cards in (self.lower, self.upper))
        cuts = [start - 1, *sorted(index for index in too_hard if start <= index < stop), stop]
        return max((range(before + 1, after) for before, after in pairwise(cuts)), key=len)

    def _record(self, index: int, line: Line) -> None:
        self._lines[index] = line
        self.lower[: index + 1] = [max(least, line.cards) for least in self.lower[: index + 1]]
