"""From a false belief back to the move that caused it."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Via
from hanabi_logs.review.judge.decisions import Case, Decision
from hanabi_logs.review.judge.doubts import first_touch
from hanabi_logs.review.judge.evidence import BadTouch, MissedFix, Misunderstanding
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import Verdict

Earlier = Mapping[int, Ruling]  # by turn: the rulings so far, whether or not they will be listed


def cause_of_belief(decision: Decision, card: Order, earlier: Earlier) -> Ruling | None:
    """The earliest mistake behind the mover's being wrong about a card, or else what came first."""
    origin = _origin(decision.case, decision.turn, card, earlier)
    fixes = [
        ruling
        for ruling in earlier.values()
        if isinstance(ruling.evidence, MissedFix) and ruling.evidence.card == card
    ]
    if origin and (_root(origin, earlier).verdict is Verdict.MISTAKE or not fixes):
        return origin
    return fixes[0] if fixes else None


def _root(ruling: Ruling, earlier: Earlier) -> Ruling:
    return earlier.get(ruling.cause_turn, ruling)


def _origin(case: Case, turn: int, card: Order, earlier: Earlier) -> Ruling | None:
    misleading = _misled_on(case, turn, card)
    if misleading is None:
        return None
    suspects = [_duplicating(case, turn, card), misleading]
    message = case.decisions[turn].before.message_asking(card) if turn in case.decisions else None
    if message and message.turn < misleading.turn:
        suspects.insert(0, case.decisions[message.turn])
    for suspect in filter(None, suspects):
        ruling = earlier.get(suspect.turn)
        if ruling and _can_mislead(ruling, suspect, card, is_direct=suspect is misleading):
            return ruling
    if (touch := _duplicating(case, turn, card)) and (ruling := _hidden_twin(touch, card, earlier)):
        return ruling
    return _behind(misleading, card, earlier) or _misunderstood(misleading, card, earlier)


def _misled_on(case: Case, turn: int, card: Order) -> Decision | None:
    """The move after which a card's holder was wrong about it, up to this turn."""
    for moment in range(turn - 1, 0, -1):
        mind = case.holders_mind(moment - 1, card)
        if mind is None or case.is_among(card, mind.inferred[card]):
            later = case.holders_mind(moment, card)
            is_wrong = later is not None and not case.is_among(card, later.inferred[card])
            return case.decisions[moment] if is_wrong else None
    return None


def _can_mislead(ruling: Ruling, suspect: Decision, card: Order, *, is_direct: bool) -> bool:
    """Whether the fault found in a move is of the kind that would explain this card."""
    if ruling.kind is Kind.BAD_TOUCH and isinstance(ruling.evidence, BadTouch):
        cards = suspect.case.cards
        return any(cards[spare] == cards[card] for spare in suspect.appraisal.bad_touches)
    if ruling.kind is Kind.MISLEADING_CLUE:
        return True
    return is_direct and ruling.kind not in (Kind.MISSED_SAVE, Kind.MISSED_FIX)


def _duplicating(case: Case, turn: int, card: Order) -> Decision | None:
    """The clue that touched this card while it was trash, or made it one of a touched pair."""
    decision = case.decisions[turn]
    own = first_touch(decision, card)
    if own is None or not case.is_among(card, own.sight.needed):
        return own
    twins = (o for o, other in enumerate(case.cards) if other == case.cards[card] and o != card)
    for twin in map(Order, twins):
        if other := first_touch(decision, twin):
            latest = max(own, other, key=lambda clue: clue.turn)
            if twin in latest.sight.holders and card in latest.sight.holders:
                return latest
    return None


def _hidden_twin(clue: Decision, card: Order, earlier: Earlier) -> Ruling | None:
    cards = clue.case.cards
    own = (o for o in clue.hand if o in clue.before.gotten and cards[o] == cards[card])
    twin = next(own, None)
    touched = next((o for o in clue.last.touched if cards[o] == cards[card]), None)
    if twin is None or touched is None:
        return None
    return earlier.get(clue.turn) or clue.excused(
        Kind.BAD_TOUCH, Verdict.LUCK, BadTouch(touched, twin, is_hidden=True)
    )


def _behind(move: Decision, card: Order, earlier: Earlier) -> Ruling | None:
    """A sound move misleads where its mover or its reader was already wrong about another card."""
    case, reader = move.case, move.case.holders_mind(move.turn, card)
    assert reader is not None
    relied_on = list(move.meant.connections) if move.meant else []
    if reader.heard:
        relied_on += [link for option in reader.heard.believed for link in option.connections]
    for link in relied_on:
        is_assumed = link.via is Via.QUEUED and link.seat in (move.seat, reader.seat)
        is_wrong = link.order != card and not case.is_among(link.order, link.identities)
        if is_assumed and is_wrong and (cause := _origin(case, move.turn, link.order, earlier)):
            return cause
    return None


def _misunderstood(move: Decision, card: Order, earlier: Earlier) -> Ruling | None:
    reader = move.case.holders_mind(move.turn, card)
    assert reader is not None
    if not move.move.is_clue:
        message = reader.message_asking(card)
        if message is None:
            return None
        move = move.case.decisions[message.turn]
    evidence = Misunderstanding(card, reader.inferred[card])
    is_held = card in move.sight.holders and move.move.is_clue
    fresh = move.doubted(Kind.MISLEADING_CLUE, evidence, None) if is_held else None
    return earlier.get(move.turn) or fresh
