"""The clues that could have been given on a turn, as the browser gets them."""

from hanabi_logs.engine.words import clue_name
from hanabi_logs.review import Review
from hanabi_logs.review.judge.valuations import NoLoss
from hanabi_logs.review.other_clues import other_clues
from hanabi_logs.rules import Move
from hanabi_logs.views.board.move_values import Loss, loss_of
from hanabi_logs.views.board.wire import Wire


class ClueOnOffer(Wire, frozen=True):
    move: Move
    name: str  # `Bob red`
    cards: tuple[int, ...]  # the orders that it would touch
    verdict: str
    meaning: str
    gains: str
    flaws: str
    was_given: bool
    loss: Loss | None


def clues_on_offer(review: Review, turn: int) -> list[ClueOnOffer]:
    clues, replay = other_clues(review, turn), review.replay
    before = replay.states[turn - 1]
    made, no_loss = replay.game.moves[turn - 1], review.turns[turn].no_loss

    def shown_loss(move: Move, loss: float | None) -> Loss | None:
        is_in_doubt = no_loss == NoLoss.MISREAD_POSITION or (no_loss and move == made)
        return None if loss is None or is_in_doubt else loss_of(loss)

    return [
        ClueOnOffer(
            move=clue.move,
            name=f"{before.players[clue.move.target]} {clue_name(before.variant, clue.move)}",
            cards=before.would_touch(clue.move),
            verdict=clue.verdict.value,
            meaning=clue.meaning,
            gains=clue.gains,
            flaws=clue.flaws,
            was_given=clue.move == made,
            loss=shown_loss(clue.move, clue.loss),
        )
        for clue in clues
    ]
