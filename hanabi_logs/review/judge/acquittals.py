"""Mistakes that the players' notes put in doubt. A note never accuses its writer."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import BadTouch, Excuse, FalseClue
from hanabi_logs.review.judge.marks import Marks
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import Verdict


def unless_noted(decision: Decision, ruling: Ruling) -> Ruling:
    """The ruling, or a doubt if the notes show that the team agreed on another reading."""
    if ruling.verdict is Verdict.MISTAKE and _is_read_otherwise(decision, ruling):
        return decision.doubted(ruling.kind, ruling.evidence, Excuse.NOTED)
    return ruling


def is_noted_moved(decision: Decision, card: Order | None) -> bool:
    """Whether the mover marked a card as chop moved."""
    return card is not None and decision.case.marks.get((decision.seat, card), Marks()).chop_moved


def _is_read_otherwise(decision: Decision, ruling: Ruling) -> bool:
    match ruling.evidence:
        case FalseClue(focus=focus, misled=None):
            return _was_understood(decision, focus)
        case BadTouch(card=card):
            return _was_understood(decision, card, as_trash=True)
    if ruling.kind is Kind.WRONG_DISCARD:
        return is_noted_moved(decision, decision.before.chop(decision.seat))
    # A mover's own note only shows their misreading. A teammate's shows that it was shared.
    shared = [
        marks
        for (seat, card), marks in decision.case.marks.items()
        if card == decision.last.card and seat != decision.seat
    ]
    if ruling.kind is Kind.UNASKED_PLAY:
        return any(marks.finessed for marks in shared)
    return ruling.kind is Kind.DISCARDED_CLUED and any(marks.trash for marks in shared)


def _was_understood(clue: Decision, card: Order, *, as_trash: bool = False) -> bool:
    """Whether the receiver noted what a card really is, with no fix or strike to teach them."""
    case = clue.case
    for later in case.between(clue.turn + 1, len(case.decisions)):
        if card in later.last.touched or (later.last.card == card and later.last.misplayed):
            return False
    marks = case.marks.get((clue.receiver, card), Marks())
    if marks.trash:
        return as_trash or not case.is_among(card, clue.sight.needed)
    is_news = bool(clue.after.sight.clue_sets[card] & ~marks.named)
    return not as_trash and is_news and case.is_among(card, marks.named)
