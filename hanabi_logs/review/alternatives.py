"""What else a move may have meant: the readings from which a team picks its correction."""

from typing import NamedTuple

from hanabi_logs.conventions.model.correction import MISCLICK, PLAIN, Correction
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.review.model import Review
from hanabi_logs.review.voice.meanings import gist_sentence
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import HanabiLogsError


class Alternative(NamedTuple):
    correction: Correction
    text: str
    is_ours: bool = False  # the review reads the move so, if it is left to itself


def alternatives_to(review: Review, turn: int) -> list[Alternative]:
    """The simplest first, and last the misclick, which any move can be."""
    replay, settings = review.replay, review.settings.pinned_to(review.judgement.conventions)
    if not 1 <= turn <= replay.game.turns:
        raise HanabiLogsError(f"this game has no move on turn {turn}")
    others = [correction for correction in settings.corrections if correction.turn != turn]
    case = hear(replay, settings.profile, others).case
    meanings = _meanings(case, turn) if case else []
    return [*meanings, Alternative(Correction(turn, MISCLICK), "A misclick: it was not meant.")]


def _meanings(case: Case, turn: int) -> list[Alternative]:
    decision, speaker = case.decisions[turn], Speaker(case.replay, turn)
    ours = decision.meant and Correction.choosing(turn, decision.meant)
    named: dict[Correction, Alternative] = {}
    for option in _interpretations(case, turn):
        correction, text = Correction.choosing(turn, option), gist_sentence(speaker, option)
        named.setdefault(correction, Alternative(correction, text, correction == ours))
    plain = Correction(turn, PLAIN)
    if not decision.move.is_clue:
        named[plain] = Alternative(plain, "No signal: it asks nothing of anyone.", not ours)
    elif all(option.purpose is not Purpose.STALL for option in _interpretations(case, turn)):
        named[plain] = Alternative(plain, "No signal: it only uses up the turn.")
    return list(named.values())


def _interpretations(case: Case, turn: int) -> list[Interpretation]:
    """All that fit from the mover's seat, those that the reader only kept in reserve included."""
    decision = case.decisions[turn]
    minds = (case.minds[turn][decision.seat], decision.after)
    options = (option for mind in minds if mind.heard for option in mind.heard.own)
    return [option for option in options if option.purpose is not Purpose.UNKNOWN]
