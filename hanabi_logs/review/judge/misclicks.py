"""A move that the team says was a slip of the hand, and what teammates made of it."""

from collections.abc import Iterable

from hanabi_logs.conventions.model.correction import MISCLICK, Correction
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import Misclick
from hanabi_logs.review.judge.misplays import Traced
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import Verdict


def misclick_rulings(corrections: Iterable[Correction]) -> tuple[Ruling, ...]:
    """They need no conventions."""
    return tuple(_accident(turn) for turn, meaning, _ in corrections if meaning == MISCLICK)


def rule_on_misclick(decision: Decision) -> Traced | None:
    """The misclick itself, or a strike by one who could not know that it meant nothing."""
    if decision.is_misclick:
        return _accident(decision.turn), None
    if not decision.last.misplayed or decision.before.message_asking(decision.card):
        return None
    earlier = decision.case.between(1, decision.turn - 1)
    touches = [clue for clue in earlier if decision.card in clue.last.touched]
    for suspect in (*touches[-1:], *reversed(decision.round_before)):
        if suspect.is_misclick:
            cause = _accident(suspect.turn)
            return decision.caused_by(cause, Misclick(suspect.turn)), cause
    return None


def _accident(turn: int) -> Ruling:
    return Ruling(
        turn=turn,
        kind=Kind.MISCLICK,
        verdict=Verdict.LUCK,
        cause_turn=turn,
        evidence=Misclick(turn),
    )
