"""Tell luck from error: weigh a move against others, over all that the mover could not see."""

from collections.abc import Iterable
from typing import NamedTuple

from hanabi_logs.engine import SeatView
from hanabi_logs.engine.records import Position
from hanabi_logs.hindsight.solver import Solver
from hanabi_logs.hindsight.worlds import every_world, sample_worlds
from hanabi_logs.rules import IllegalMoveError, Move, pack_moves

# At effort 1. Few worlds mean a short game, which is cheap to solve.
_MOST_ENUMERATED = 60
_SAMPLES = 32
_NODES = 700  # for one question


class Comparison(NamedTuple):
    """Scores are those of perfect play with every card known, once the move is made.

    So they describe a move's risk. They do not grade a clue, which is only a stall to them.
    """

    mean_best: dict[Move, float]
    unbeaten: dict[Move, float]  # the share of worlds in which no other move is shown to do better
    worlds: int
    enumerated: bool  # these are all the worlds, not a sample
    settled: bool  # every search finished; otherwise some means may be a little low


class _Range(NamedTuple):
    lower: int
    upper: int


def compare_moves(
    view: SeatView, moves: Iterable[Move], *, seed: int, effort: int = 1
) -> Comparison:
    """Try each of the mover's moves in the same worlds."""
    moves = list(dict.fromkeys(moves))
    _check(view, moves)
    packed_moves = pack_moves(moves)
    every = every_world(view, _MOST_ENUMERATED * effort)
    worlds = every or sample_worlds(view, _SAMPLES * effort, seed)
    cards, unbeaten, settled = dict.fromkeys(moves, 0), dict.fromkeys(moves, 0), True
    for deck, weight in worlds:
        solver = Solver(view, deck)
        after = solver.after_each(view.position, packed_moves)
        ranges = {
            move: _best(solver, position, ceiling, _NODES * effort)
            for move, position, ceiling in zip(moves, after, solver.ceilings(after), strict=True)
        }
        best = max(lower for lower, _ in ranges.values())
        for move, (lower, upper) in ranges.items():
            cards[move] += weight * lower
            unbeaten[move] += weight * (upper >= best)
            settled &= lower == upper
    total = sum(world.weight for world in worlds)
    return Comparison(
        mean_best={move: cards[move] / total + view.variant.score_offset for move in moves},
        unbeaten={move: unbeaten[move] / total for move in moves},
        worlds=len(worlds),
        enumerated=every is not None,
        settled=settled,
    )


def _check(view: SeatView, moves: list[Move]) -> None:
    """A clue is let through, as it may touch only cards that the log leaves unknown."""
    if view.seat != view.to_move or not moves:
        raise ValueError("a comparison needs the mover's own view, and at least one move")
    legal = view.legal_moves()
    for move in moves:
        if move not in legal and not (move.is_clue and view.clue_tokens >= 1):
            raise IllegalMoveError(f"{move} is not a legal move", turn=view.turn + 1)


def _best(solver: Solver, position: Position, upper: int, nodes: int) -> _Range:
    for target in range(upper, 0, -1):
        answer = solver.ask(position, target, nodes)
        if answer.line:
            return _Range(answer.line.cards, upper)
        if answer.impossible:
            upper = target - 1
    return _Range(0, upper)
