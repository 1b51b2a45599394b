"""The clues that could have been given on a turn, as the browser gets them."""

from hanabi_logs.engine.words import clue_name
from hanabi_logs.review import Review
from hanabi_logs.review.judge.valuations import NoLoss
from hanabi_logs.review.other_clues import other_clues
from hanabi_logs.rules import Move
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
    loss: float | None


def clues_on_offer(review: Review, turn: int) -> list[ClueOnOffer]:
    clues, replay = other_clues(review, turn), review.replay
    before = replay.states[turn - 1]
    is_priced = review.turns[turn].no_loss != NoLoss.MISREAD_POSITION
    return [
        ClueOnOffer(
            move=clue.move,
            name=f"{before.players[clue.move.target]} {clue_name(before.variant, clue.move)}",
            cards=before.would_touch(clue.move),
            verdict=clue.verdict.value,
            meaning=clue.meaning,
            gains=clue.gains,
            flaws=clue.flaws,
            was_given=clue.move == replay.events[turn - 1].move,
            loss=clue.loss if is_priced else None,
        )
        for clue in clues
    ]
