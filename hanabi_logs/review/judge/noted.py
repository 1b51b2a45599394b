"""Notes that show a team read a move otherwise than we do. A note never accuses its writer."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    Evidence,
    FalseClue,
    Misplay,
    MissedSave,
    OddDiscard,
)
from hanabi_logs.review.marks import Marks


def is_noted_otherwise(case: Case, decision: Decision, evidence: Evidence) -> bool:
    """A mover's note on their own card only shows their misreading; a teammate's, a shared one."""
    if not case.marks:
        return False
    card, seat = decision.last.card, decision.seat
    shared = [marks for (by, on), marks in case.marks.items() if on == card and by != seat]
    match evidence:
        case FalseClue(focus=focus, misled=None):
            return _is_noted_rightly(case, decision, focus)
        case BadTouch(card=spare):
            return _is_noted_rightly(case, decision, spare, as_trash=True)
        case Misplay():
            return any(marks.finessed for marks in shared)
        case OddDiscard() if card in decision.sight.touched:
            return any(marks.trash for marks in shared)
        case OddDiscard(expected=int(chop)) | MissedSave(card=chop):
            return case.marks.get((seat, chop), Marks()).chop_moved
    return False


def _is_noted_rightly(case: Case, clue: Decision, card: Order, *, as_trash: bool = False) -> bool:
    """Whether the receiver noted what a card really is, with no fix or strike to teach them."""
    for later in case.between(clue.turn + 1):
        if card in later.last.touched or (later.last.card == card and later.last.misplayed):
            return False
    marks = case.marks.get((clue.receiver, card), Marks())
    if marks.trash:
        return as_trash or not case.is_among(card, clue.sight.needed)
    is_news = bool(clue.after.sight.clue_sets[card] & ~marks.named)
    return not as_trash and is_news and case.is_among(card, marks.named)
