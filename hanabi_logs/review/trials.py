"""A move that was not made, before the same judge as a real one. Practice and what-if ask here."""

from typing import NamedTuple

from hanabi_logs.engine import State
from hanabi_logs.review.judge.choice import Choice
from hanabi_logs.review.judge.counting import rule_on_risk
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.expectations import Expected
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.review.judge.verdicts import judge
from hanabi_logs.review.voice.rulings import objection_text
from hanabi_logs.rules import Move, MoveKind, Verdict


class Trial(NamedTuple):
    verdict: Verdict
    text: str  # it names none of the mover's cards


def trial(state: State, mover: Expected | None, move: Move, effort: int = 1) -> Trial | None:
    """What the review would hold against a move, from the mover's seat. None if nothing.

    `mover` is None for a team that is read with no conventions.
    """
    is_agreed = mover is not None and mover.profile.is_agreed
    rulings = judge(Decision.imagined(mover, state, move)) if mover else []
    if not is_agreed and (counted := _by_counting(Choice(state, move, effort))):
        rulings.insert(0 if counted.verdict is Verdict.MISTAKE else len(rulings), counted)
    objections = (one for one in rulings if one.verdict not in (Verdict.LUCK, Verdict.FORCED))
    ruling = next((one for one in objections if not one.allowed_by), None)
    return Trial(ruling.verdict, objection_text(ruling)) if ruling else None


def _by_counting(choice: Choice) -> Ruling | None:
    """As if whatever it risks had come to pass."""
    if choice.move.is_clue:
        return None
    is_play, odds = choice.move.kind == MoveKind.PLAY, choice.odds
    return rule_on_risk(choice, is_harmed=odds.p_playable < 1 if is_play else odds.p_critical > 0)
