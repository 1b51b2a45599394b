"""The two verdicts on each clue: was it sound, and was it understood?"""

from collections.abc import Mapping
from math import prod

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.hindsight import identity_odds
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import Excuse
from hanabi_logs.review.judge.rulings import ClueRuling, Kind, Response, Ruling, Soundness
from hanabi_logs.rules import Verdict

# From this chance that the giver holds the twin of a card they touch, the clue is called risky.
NOTABLE_RISK = 0.25
_MISREADINGS = (
    Kind.WRONG_CARD,
    Kind.PLAYED_A_SAVE,
    Kind.PLAYED_TOO_EARLY,
    Kind.UNASKED_PLAY,
    Kind.DISCARDED_CLUED,
)
_Answer = tuple[Response, Decision | None]


def rule_on_clue(case: Case, clue: Decision, rulings: Mapping[int, Ruling]) -> ClueRuling:
    before, mind = (case.minds[turn][clue.receiver] for turn in (clue.turn - 1, clue.turn))
    focus = mind.heard.focus if mind.heard else None
    response, shown_on = _response(case, clue, rulings)
    return ClueRuling(
        turn=clue.turn,
        focus=focus,
        inferred=0 if focus is None else mind.inferred[focus],
        soundness=soundness_of(clue, rulings.get(clue.turn)),
        response=response,
        shown_on=shown_on.turn if shown_on else None,
        twin_risk=_twin_risk(clue),
        is_due=focus in mind.plays(mind.seat),
        is_trash=focus in mind.trash(mind.seat),
        asked=tuple(
            order
            for order in reversed(mind.sight.hands[mind.seat])
            if (order in mind.asked and order not in before.asked)
            or (order in mind.finessed and order not in before.finessed)
        ),
        moved=tuple(sorted((mind.moved - before.moved) & {*mind.sight.hands[mind.seat]})),
    )


def soundness_of(clue: Decision, ruling: Ruling | None) -> Soundness:
    """`ruling` is the judge's on the clue, if it has one."""
    appraisal = clue.appraisal
    if appraisal.focus is not None and clue.sight.cards[appraisal.focus] is None:
        return Soundness.UNCLASSIFIED
    if ruling and ruling.kind in (Kind.MISLEADING_CLUE, Kind.BAD_TOUCH):
        if ruling.excuse is Excuse.WORTH_A_FIX:
            return Soundness.WASTEFUL
        by_verdict = {Verdict.MISTAKE: Soundness.UNSOUND, Verdict.FORCED: Soundness.FORCED}
        doubt = Soundness.RISKY if clue.meant else Soundness.UNCLASSIFIED
        return by_verdict.get(ruling.verdict, doubt)
    if appraisal.focus is not None and clue.meant is None and not appraisal.bad_touches:
        return Soundness.UNCLASSIFIED
    # With no ruling against it, any false belief that it leaves was there before it.
    if appraisal.has_value and not appraisal.bad_touches:
        return Soundness.RISKY if _twin_risk(clue) >= NOTABLE_RISK else Soundness.SOUND
    is_stall = appraisal.purpose in (Purpose.STALL, Purpose.FIX) or clue.sight.is_endgame
    return Soundness.SOUND if is_stall and not appraisal.bad_touches else Soundness.WASTEFUL


def _twin_risk(clue: Decision) -> float:
    """About the chance that the giver holds a touched twin of a card that they touch."""
    twins = {clue.sight.cards[order] for order in clue.appraisal.maybe_mine}
    held = clue.sight.touched.intersection(clue.hand) if twins else ()
    beliefs = {int(order): clue.before.inferred[order] for order in held}
    odds = (identity_odds(clue.sight.view, clue.seat, order, beliefs) for order in sorted(beliefs))
    return 1 - prod(1 - sum(p for card, p in by_card.items() if card in twins) for by_card in odds)


def _response(case: Case, clue: Decision, rulings: Mapping[int, Ruling]) -> _Answer:
    """The response, and the turn that showed it."""
    meant = clue.meant
    if misreading := _misreading(case, clue, rulings):
        return Response.MISREAD, misreading
    asked = [(link.seat, link.order) for link in meant.asked] if meant else []
    if meant is None or meant.purpose is Purpose.PLAY:
        focus = clue.appraisal.focus if meant is None else meant.focus
        asked += [(clue.receiver, focus)] if focus is not None else []
    if not asked:
        return _response_to_keeping(case, clue)
    responses = [_first_chance(case, clue, seat, order, rulings) for seat, order in asked]
    ignored = next((answer for answer in responses if answer[0] is Response.IGNORED), None)
    if ignored is None and _is_taken_wrongly(case, clue):
        return Response.MISREAD, None
    return ignored or responses[0]


def _is_taken_wrongly(case: Case, clue: Decision) -> bool:
    """Whether a true clue has left its receiver with a false belief, once a round has gone by."""
    focus = clue.appraisal.focus
    if (
        focus is None
        or not clue.appraisal.is_true
        or clue.turn + case.num_players >= len(case.minds)
    ):
        return False
    mind = case.holders_mind(clue.turn + case.num_players, focus)
    if mind is None or not case.is_among(focus, mind.sight.needed):
        return False
    return not case.is_among(focus, mind.inferred[focus])


def _response_to_keeping(case: Case, clue: Decision) -> _Answer:
    moved = clue.meant.moved if clue.meant else ()
    kept = (*moved, *clue.appraisal.fixed)
    for later in _turns_of(case, clue, clue.receiver, kept) if kept else ():
        if later.last.card in kept:
            is_fault = later.last.misplayed or (later.card in moved and later.last.is_discard)
            return Response.MISREAD if is_fault else Response.UNDERSTOOD, later
        if later.last.is_discard or not moved:
            return Response.UNDERSTOOD, later
    return Response.MISREAD if _is_taken_wrongly(case, clue) else Response.UNRESOLVED, None


def _turns_of(
    case: Case, clue: Decision, seat: Seat, cards: tuple[Order, ...] = ()
) -> list[Decision]:
    """A seat's turns after the clue, until another clue touches its focus or these cards."""
    turns = []
    watched = {clue.appraisal.focus, *cards}
    for later in case.between(clue.turn + 1):
        if watched.intersection(later.last.touched):
            break
        if later.seat == seat:
            turns.append(later)
    return turns


def _misreading(case: Case, clue: Decision, rulings: Mapping[int, Ruling]) -> Decision | None:
    """The receiver's move on a card of this clue that no interpretation of it allowed."""
    for index, later in enumerate(_turns_of(case, clue, clue.receiver)):
        ruling, card = rulings.get(later.turn), later.last.card
        is_about_it = card == clue.appraisal.focus or (index == 0 and card in clue.last.touched)
        is_mistake = ruling and ruling.kind in _MISREADINGS and ruling.verdict is Verdict.MISTAKE
        if card is not None and is_about_it and is_mistake:
            return later
    return None


def _first_chance(
    case: Case, clue: Decision, seat: Seat, card: Order, rulings: Mapping[int, Ruling]
) -> _Answer:
    """What the holder did with the card, by the first turn on which it was due."""
    response: _Answer = (Response.UNRESOLVED, None)
    for later in _turns_of(case, clue, seat):
        if later.last.card == card:
            return Response.UNRESOLVED if later.last.is_discard else Response.UNDERSTOOD, later
        if card in later.before.plays(seat):
            ruling = rulings.get(later.turn)
            had_cause = (
                later.sight.tokens < 1 or later.sight.is_endgame or (ruling and ruling.allowed_by)
            )
            is_idle = later.last.is_discard and not had_cause
            is_safe = case.is_among(card, later.sight.playable)
            if is_idle and not (is_safe and case.profile.switches.strict):
                return Response.UNRESOLVED, later
            return Response.IGNORED if is_idle else Response.DEFERRED, later
        response = (Response.DEFERRED, later)
    return response
