"""Hands the questions that the search cannot settle to a SAT solver."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from hanabi_logs.engine import Board
from hanabi_logs.engine.records import Position
from hanabi_logs.hindsight.formula import Literal
from hanabi_logs.hindsight.model import Model
from hanabi_logs.hindsight.solver import Answer, Solver
from hanabi_logs.rules import Move, pack_moves

_STALL = Move.color_clue(0, 0)  # stands for whichever clue can be given


def ask_by_sat(solver: Solver, position: Position, target: int, conflicts: int) -> Answer:
    """As `Solver.ask`. The model has a final round, and no use for a loss."""
    board = Board(solver.board.setup, (position,), solver.deck)
    if board.rules.all_or_nothing or not board.deck_size or solver.may_aim_to_lose(target):
        return Answer()
    # In the main thread python-sat would catch Ctrl-C itself, and raise an error of its own.
    with ThreadPoolExecutor(1) as thread:
        satisfiable, moves = thread.submit(_solve, board, solver, target, conflicts).result()
    line = solver.make_real(position, pack_moves(moves)) if satisfiable else None
    return Answer(line if line and line.cards >= target else None, satisfiable is False)


def _solve(
    board: Board, solver: Solver, target: int, conflicts: int
) -> tuple[bool | None, list[Move]]:
    from pysat.solvers import Cadical195

    model = Model(board, solver.deck, target)
    with Cadical195(bootstrap_with=model.formula.clauses) as sat:
        sat.conf_budget(conflicts)
        if not (satisfiable := sat.solve_limited()):
            return satisfiable, []
        facts = set(sat.get_model())
        if facts.intersection(model.strikes):  # a line with no strike is easier to believe
            sat.conf_budget(conflicts // 10)
            if sat.solve_limited([-strike for strike in model.strikes]):
                facts = set(sat.get_model())
    return True, list(_moves(model, facts))


def _moves(model: Model, facts: set[Literal]) -> Iterator[Move]:
    """The solution as a line of the loose game."""
    board = model.board
    hands = [list(hand) for hand in board.hands]
    to_play = {order for order, done in model.done.items() if done[-1] in facts}
    for step in model.steps:
        hand = hands[_which(model.movers[step], facts)]
        played = [order for order, play in model.plays[step].items() if play in facts]
        if step >= model.draws:
            yield Move.play(*played) if played else _STALL
            continue
        yield from [_STALL] * _which(model.stalls[step], facts)
        drawn = model.top + step
        spare = [drawn] if model.from_deck[step] in facts else set(hand) - to_play
        order = played[0] if played else min(spare, key=lambda card: (_worth(model, card), card))
        yield Move.play(order) if played else Move.discard(order)
        hand.append(drawn)
        hand.remove(order)


def _which(literals: Sequence[Literal], facts: set[Literal]) -> int:
    return next(index for index, literal in enumerate(literals) if literal in facts)


def _worth(model: Model, order: int) -> int:
    """Trash goes first, and a last copy last."""
    card = model.cards[order]
    return (model.board.needed >> card & 1) + (model.board.critical >> card & 1)
