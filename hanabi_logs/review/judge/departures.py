"""How a move differs from what was expected. The mover's own cards and later moves play no part."""

from collections.abc import Iterator
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Message, Purpose
from hanabi_logs.conventions.model.mind import Mind, settled_belief
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    DoubleDiscard,
    Evidence,
    FalseClue,
    Misplay,
    MissedFix,
    MissedPlay,
    MissedSave,
    OddDiscard,
    Sign,
)
from hanabi_logs.review.judge.rulings import Kind


class Departure(NamedTuple):
    kind: Kind
    duty: Duty
    evidence: Evidence
    convention: str | None = None  # the one that expected otherwise; None if only a habit did


def departures_of(decision: Decision) -> Iterator[Departure]:
    """What the move did wrong, and then what it left undone."""
    if decision.move.is_clue:
        finders = [_false_clue, _bad_touch, _missed_save, _missed_fix, _missed_play]
    elif decision.card not in decision.hand:
        return  # it was played from the deck
    elif decision.last.is_discard:
        finders = [_odd_discard, _missed_play, _missed_save, _missed_fix, _banned_discard]
    else:
        finders = [_play_not_due, _missed_save, _missed_fix, _missed_play]
    profile = decision.profile
    for departure in filter(None, (find(decision) for find in finders)):
        convention = departure.convention or profile.source_of(departure.duty)
        if profile.is_agreed and convention:
            yield departure._replace(convention=convention)
        elif not profile.is_agreed and departure.duty is not Duty.CLEAN_CLUES:
            yield departure._replace(convention=None)


def _false_clue(decision: Decision) -> Departure | None:
    clue, focus, before = decision.appraisal, decision.appraisal.focus, decision.before
    was_misread = {o for o in before.gotten if decision.sight.is_among(o, ~before.inferred[o])}
    wrong = tuple(
        order
        for order in (*clue.misplays, *clue.misread)
        if order == focus or not (order in clue.bad_touches or order in was_misread)
    )
    if focus is None or not (wrong or clue.is_unclear):
        return None
    is_twin = focus in clue.bad_touches and decision.sight.is_among(focus, decision.sight.needed)
    if is_twin and clue.meant and set(wrong) <= {focus, _twin_of(decision, focus)}:
        return None  # it plays as promised; the fault is the duplicate
    assert decision.after.heard is not None
    promised = settled_belief(decision.after, decision.after.heard) if focus in wrong else None
    misled = next((order for order in clue.misplays if order != focus and order in wrong), None)
    evidence = FalseClue(focus, promised, misled, wrong)
    return Departure(Kind.MISLEADING_CLUE, Duty.TRUE_CLUES, evidence)


def _bad_touch(decision: Decision) -> Departure | None:
    clue = decision.appraisal
    if not clue.bad_touches:
        return None
    card = next((o for o in clue.bad_touches if o in clue.misplays), clue.bad_touches[0])
    return Departure(Kind.BAD_TOUCH, Duty.CLEAN_CLUES, BadTouch(card, _twin_of(decision, card)))


def _twin_of(decision: Decision, card: Order) -> Order | None:
    """The gotten card that a needed card duplicates."""
    if not decision.sight.is_among(card, decision.sight.needed):
        return None
    twins = (
        order
        for mind in (decision.after, decision.before)
        for order in sorted(mind.gotten)
        if order != card and mind.identity(order) == decision.sight.cards[card]
    )
    return next(twins, None)


def _play_not_due(decision: Decision) -> Departure | None:
    card, before, sight = decision.card, decision.before, decision.sight
    if card in decision.expected.plays:
        return None
    believed, own, other = before.inferred[card], before.message_on(card), _other_focus(decision)
    evidence = Misplay(Sign.NOT_ASKED, believed, chance=decision.odds.p_playable)
    saves = [o for o in own.believed if o.purpose is Purpose.SAVE] if own else []
    saves = [option for option in saves if option.identities & ~sight.playable]
    if own and saves and not (other and other.turn > own.turn):
        evidence = evidence._replace(sign=Sign.COULD_BE_SAVE, clue_turn=own.turn)
        return Departure(Kind.PLAYED_A_SAVE, Duty.WAIT, evidence, saves[0].convention)
    if other:
        evidence = evidence._replace(sign=Sign.OTHER_FOCUS, clue_turn=other.turn, other=other.focus)
        return Departure(Kind.WRONG_CARD, Duty.PLAY_THE_FOCUS, evidence)
    if (asking := before.message_asking(card)) and believed & sight.needed & ~sight.playable:
        links = (link for option in asking.believed for link in option.connections)
        link = next((link for link in links if link.order != card), None)
        evidence = evidence._replace(sign=Sign.HAD_TO_WAIT, clue_turn=asking.turn, connection=link)
        return Departure(Kind.PLAYED_TOO_EARLY, Duty.WAIT, evidence, link and link.convention)
    return Departure(Kind.UNASKED_PLAY, Duty.WAIT, _with_sign(decision, evidence))


def _other_focus(decision: Decision) -> Message | None:
    """A clue that touched the card played, but was about another that is still waiting."""
    events = decision.sight.view.events
    for message in reversed(() if decision.was_due else decision.before.messages):
        if message.focus == decision.card or message.focus not in decision.hand:
            continue
        is_open = message.turn in decision.recent_clues or message.focus in decision.expected.plays
        if is_open and message.promised and decision.card in events[message.turn - 1].touched:
            return message
    return None


def _with_sign(decision: Decision, evidence: Misplay) -> Misplay:
    """What could have told the player that nobody had asked for this card."""
    recent = decision.recent_clues
    turn = recent[-1] if recent else decision.first_touch(decision.card)
    evidence = evidence._replace(clue_turn=turn)
    if evidence.chance == 0:
        return evidence._replace(sign=Sign.HOPELESS)
    for message in reversed(decision.before.messages):
        links = message.meant.connections if message.meant and message.turn in recent else ()
        fitting = (
            link for link in links if link.identities & decision.sight.possible[decision.card]
        )
        if link := next((link for link in fitting if link.seat != decision.seat), None):
            return evidence._replace(
                sign=Sign.CARD_IN_SIGHT, clue_turn=message.turn, connection=link
            )
    plays = decision.expected.plays
    return evidence._replace(sign=Sign.OTHER_PLAY, other=plays[0]) if plays else evidence


def _odd_discard(decision: Decision) -> Departure | None:
    card, expected, sight = decision.card, decision.expected, decision.sight
    if card in expected.trash:
        return None
    usual = expected.discard
    if card == expected.chop:
        # Teammates leave a chop unsaved while they see that its holder has trash to discard.
        known = (o for o in expected.trash if o in sight.touched)
        if (
            usual := next((o for o in known if not sight.possible[o] & sight.needed), None)
        ) is None:
            return None
    evidence = OddDiscard(usual, decision.before.inferred[card], decision.clue_behind(card))
    kind = Kind.DISCARDED_CLUED if card in sight.touched else Kind.WRONG_DISCARD
    return Departure(kind, Duty.USUAL_DISCARD, evidence)


def _banned_discard(decision: Decision) -> Departure | None:
    before, sight, previous = decision.before, decision.sight, decision.sight.last
    if decision.card != decision.expected.chop or sight.tokens < 1 or sight.is_endgame:
        return None
    convention = decision.profile.discard_ban(before)
    if convention is None or previous is None or previous.identity is None:
        return None
    evidence = DoubleDiscard(previous.identity, was_warning=decision.seat in before.warned)
    return Departure(Kind.DOUBLE_DISCARD, Duty.NO_DISCARD, evidence, convention)


def _missed_play(decision: Decision) -> Departure | None:
    """A card that a teammate waits for comes before any move, and any play before a discard."""
    before, plays = decision.before, decision.expected.plays
    if not plays or plays[0] == decision.last.card:
        return None
    card, link = plays[0], before.asked.get(plays[0])
    if link is None and not decision.last.is_discard:
        return None
    message = before.message_asking(card)
    evidence = MissedPlay(card, message and message.turn, _misled_by_waiting(decision, message))
    is_blind = link and card not in decision.sight.touched
    source = link or (message and message.believed[0] if message and message.believed else None)
    kind = Kind.MISSED_FINESSE if is_blind else Kind.MISSED_PLAY
    return Departure(kind, Duty.PLAY, evidence, source.convention if source else None)


def _misled_by_waiting(decision: Decision, asking: Message | None) -> tuple[Order, ...]:
    """The teammates' cards that will be misplayed because the mover let this turn go by."""
    sight = decision.sight
    misled = set(decision.after.outlook.misplays) - set(decision.before.outlook.misplays)
    if asking and asking.focus is not None and sight.is_among(asking.focus, ~sight.playable):
        is_blind = decision.expected.plays[0] not in sight.touched
        is_plain = decision.last.card in sight.touched or (
            decision.move.is_clue and not (decision.meant and decision.meant.blind_plays)
        )
        if is_blind and is_plain and any(o.identities & sight.playable for o in asking.believed):
            misled.add(asking.focus)
    return tuple(sorted(misled))


def _left_to_mover(decision: Decision) -> list[Seat]:
    """The teammates whom nobody else can clue before their turn."""
    sight, after = decision.sight, decision.after.sight
    if sight.tokens < 1 or after.view.is_over:
        return []
    return sight.seats_after(decision.seat)[: after.view.turns_left][: 1 + (after.tokens < 1)]


def _missed_save(decision: Decision) -> Departure | None:
    before, after = decision.before, decision.after
    for seat in _left_to_mover(decision) if after.sight.deck_size else ():
        chop = after.endangered(seat)
        if chop is None or _is_occupied(after, seat):
            continue
        # There is none if the mover's own discard has only just made it a last copy.
        if convention := decision.profile.protector(before, chop):
            was_blind = decision.last.card in before.finessed
            evidence = MissedSave(chop, is_exposed=before.chop(seat) != chop, was_blind=was_blind)
            return Departure(Kind.MISSED_SAVE, Duty.SAVE, evidence, convention)
    return None


def _is_occupied(mind: Mind, seat: Seat) -> bool:
    """Whether a seat will have something better to do than discard, or may not discard."""
    plays, sight = mind.plays(seat), mind.sight
    if seat == sight.to_move and not sight.may_discard:
        return True
    if seat != sight.to_move and any(o in mind.outlook.plays for o in sight.hands[seat]):
        first = mind.plays(sight.to_move)[:1]
        if any(sight.is_among(order, sight.playable) for order in first):
            return True  # the play that comes in between may give them one
    would_fail = plays and all(sight.is_among(order, ~sight.playable) for order in plays)
    return bool(mind.trash(seat)) if would_fail else mind.is_busy(seat)


def _missed_fix(decision: Decision) -> Departure | None:
    before, after = decision.before, decision.after
    for seat in _left_to_mover(decision):
        for card in after.plays(seat)[:1]:
            is_doomed = card in before.outlook.misplays and card in after.outlook.misplays
            if is_doomed and decision.expected.fixing_clues(card):
                evidence = MissedFix(card, after.inferred[card])
                return Departure(Kind.MISSED_FIX, Duty.STOP_MISPLAYS, evidence)
    return None
