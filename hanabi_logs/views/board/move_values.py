"""The best few moves of a turn and what the move made gave up, as the browser gets them."""

from hanabi_logs.engine.words import move_name
from hanabi_logs.evaluation import CLEAR_LOSS
from hanabi_logs.review import Review
from hanabi_logs.rules import Move
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.views.valued_moves import no_loss_text


class Loss(Wire, frozen=True):
    points: float  # behind the best move
    is_clear: bool  # a smaller one may be noise


class ListedMove(Wire, frozen=True):
    move: Move
    name: str  # `Clue Bob red`
    loss: Loss
    meaning: str
    was_made: bool


class TurnValues(Wire, frozen=True):
    moves: list[ListedMove]  # best first
    loss: Loss | None  # of the move made
    no_loss: str | None  # why it has none


def loss_of(points: float) -> Loss:
    return Loss(round(points, 2), points >= CLEAR_LOSS)


def values_of(review: Review, turn: int) -> TurnValues | None:
    """None for the deal, and in a review that values no move."""
    analysis, no_loss = review.turns[turn], no_loss_text(review, turn)
    if not (analysis.top_moves or no_loss):
        return None
    before, made = review.replay.states[turn - 1], review.replay.game.moves[turn - 1]
    moves = []
    for move, loss, meaning in analysis.top_moves or ():
        name = move_name(before, move)
        moves.append(
            ListedMove(move, name[0].upper() + name[1:], loss_of(loss), meaning, move == made)
        )
    return TurnValues(moves, None if analysis.loss is None else loss_of(analysis.loss), no_loss)
