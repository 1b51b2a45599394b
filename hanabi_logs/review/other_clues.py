"""The clues that a player could have given on a turn, each as it looked from their seat."""

from collections.abc import Mapping
from typing import NamedTuple

from hanabi_logs.conventions.reader.stepping import mind_of
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.hearing import beliefs_of, hear
from hanabi_logs.review.judge.options import ClueOption, options_of
from hanabi_logs.review.judge.rulings import Belief, Soundness
from hanabi_logs.review.model import Review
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


class ImaginedClue(NamedTuple):
    clue: OtherClue
    beliefs: Mapping[int, Belief]  # each holder's, once it is given


def other_clues(review: Review, turn: int) -> list[OtherClue]:
    """The best first. Raises `HanabiLogsError` if the review reads no clues."""
    decision = _decision(review, turn)
    if decision is None:
        raise HanabiLogsError("this game is read without conventions, so a clue has no meaning")
    return [_worded(decision, option) for option in options_of(decision)]


def imagined_clue(review: Review, turn: int, move: Move) -> ImaginedClue | None:
    """None if the review cannot say what this move would have meant."""
    decision = _decision(review, turn) if move.is_clue else None
    options = options_of(decision) if decision else []
    option = next((option for option in options if option.appraisal.clue == move), None)
    if decision is None or option is None:
        return None
    after, case = decision.state.apply(move), decision.case
    minds = (mind_of(case.profile, after.seen_by(m.seat), m) for m in case.minds[turn - 1])
    return ImaginedClue(_worded(decision, option), beliefs_of(tuple(minds)))


def _decision(review: Review, turn: int) -> Decision | None:
    if not 1 <= turn <= review.replay.game.turns:
        raise HanabiLogsError(f"this game has no move on turn {turn}")
    settings = review.settings.pinned_to(review.judgement.conventions)
    earlier = [correction for correction in settings.corrections if correction.turn < turn]
    case = hear(review.replay, settings.profile, earlier).case
    return case.decisions[turn] if case else None


def _worded(decision: Decision, option: ClueOption) -> OtherClue:
    speaker, appraisal = Speaker(decision.case.replay, decision.turn), option.appraisal
    return OtherClue(
        move=appraisal.clue,
        verdict=option.soundness,
        meaning=option_meaning(speaker, appraisal),
        gains=gains_text(speaker, appraisal),
        flaws=flaws_text(speaker, option),
        focus=appraisal.focus,
        blind_plays=appraisal.meant.blind_plays if appraisal.meant else (),
    )
