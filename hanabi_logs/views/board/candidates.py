"""A move that is open to the player on turn, with its value, as the browser gets it."""

from hanabi_logs.engine import SeatView
from hanabi_logs.engine.words import move_name
from hanabi_logs.review.valued_moves import ValuedMove
from hanabi_logs.rules import Move
from hanabi_logs.views.board.move_values import Loss, loss_of
from hanabi_logs.views.board.wire import Wire


class OfferedMove(Wire, frozen=True):
    move: Move
    name: str  # `Clue Bob red`
    cards: tuple[int, ...]  # the orders that it would move or touch
    meaning: str
    expected_score: float | None
    loss: Loss | None


def offered_move(view: SeatView, valued: ValuedMove) -> OfferedMove:
    move, name = valued.move, move_name(view, valued.move)
    return OfferedMove(
        move=move,
        name=name[0].upper() + name[1:],
        cards=view.would_touch(move) if move.is_clue else (move.target,),
        meaning=valued.meaning,
        expected_score=valued.expected_score,
        loss=None if valued.loss is None else loss_of(valued.loss),
    )
