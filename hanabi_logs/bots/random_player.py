"""The baseline: any legal move."""

from random import Random

from hanabi_logs.engine import SeatView
from hanabi_logs.rules import Move


class RandomPlayer:
    """Takes each legal move with the same chance."""

    def move(self, view: SeatView, rng: Random) -> Move:
        # Listing clues by what they touch, not by colour, makes this the symmetry check's control.
        def colorless(move: Move) -> tuple[int, int, tuple[int, ...]]:
            return move.kind, move.target, view.would_touch(move) if move.is_clue else ()

        return rng.choice(sorted(view.legal_moves(), key=colorless))
