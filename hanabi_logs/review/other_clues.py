"""The clues that a player could have given on a turn, each as it looked from their seat."""

from collections.abc import Mapping
from typing import NamedTuple

from hanabi_logs.review.judge.clues import soundness_of
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.expectations import Expected
from hanabi_logs.review.judge.hearing import beliefs_of
from hanabi_logs.review.judge.rulings import Belief, Soundness
from hanabi_logs.review.judge.verdicts import judge
from hanabi_logs.review.model import Review
from hanabi_logs.review.valued_moves import minds_in, mover_in
from hanabi_logs.review.voice.options import flaws_text, gains_text, option_meaning
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import HanabiLogsError, Move


class OtherClue(NamedTuple):
    move: Move
    verdict: Soundness
    meaning: str
    gains: str
    flaws: str  # empty if nothing is wrong with it
    focus: int | None
    blind_plays: tuple[int, ...]
    loss: float | None  # None where the position cannot be valued


class ImaginedClue(NamedTuple):
    clue: OtherClue
    beliefs: Mapping[int, Belief]  # each holder's, once it is given


def other_clues(review: Review, turn: int) -> list[OtherClue]:
    """The best first. Raises `HanabiLogsError` if the review reads no clues."""
    if not 1 <= turn <= review.replay.game.turns:
        raise HanabiLogsError(f"this game has no move on turn {turn}")
    mover = mover_in(review, review.replay.states[turn - 1])
    if mover is None:
        raise HanabiLogsError("this game is read without conventions, so a clue has no meaning")
    moves = _readable_clues(mover)
    if mover.candidates:
        moves = [candidate.move for candidate in mover.candidates.ranked(moves)]
    return [_worded(Speaker(review.replay, turn), mover, move) for move in moves]


def imagined_clue(review: Review, mover: Expected, move: Move) -> ImaginedClue | None:
    """`mover` is on a turn of the game itself. None if we cannot say what the move would mean."""
    if move not in _readable_clues(mover):
        return None
    turn = mover.mind.sight.turn + 1
    after = review.replay.states[turn - 1].apply(move)
    minds = minds_in(review, after, [*range(after.num_players)])
    clue = _worded(Speaker(review.replay, turn), mover, move)
    return ImaginedClue(clue, beliefs_of(tuple(minds)))


def _readable_clues(mover: Expected) -> list[Move]:
    """Those that touch a card, in a hand that the log shows whole."""
    sight = mover.mind.sight
    return [
        clue
        for seat in sight.seats_after(sight.seat)
        if all(sight.cards[order] is not None for order in sight.hands[seat])
        for clue in sight.clues_to(seat)
    ]


def _worded(speaker: Speaker, mover: Expected, move: Move) -> OtherClue:
    decision = Decision.imagined(mover, speaker.state, move)
    appraisal = decision.appraisal
    return OtherClue(
        move=move,
        verdict=soundness_of(decision, next(iter(judge(decision)), None)),
        meaning=option_meaning(speaker, appraisal),
        gains=gains_text(speaker, appraisal),
        flaws=flaws_text(speaker, appraisal),
        focus=appraisal.focus,
        blind_plays=appraisal.meant.blind_plays if appraisal.meant else (),
        loss=mover.candidates.value(move).loss if mover.candidates else None,
    )
