"""Rulings on strikes, and on a play that only happened to work."""

from collections.abc import Callable

from hanabi_logs.conventions.model.interpretation import Connection, Message, Purpose, Via
from hanabi_logs.hindsight import card_odds
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.doubts import first_touch, focus_dispute, got_unexplained_play
from hanabi_logs.review.judge.evidence import Excuse, Misplay, Sign
from hanabi_logs.review.judge.neglect import asking_clue, due_play
from hanabi_logs.review.judge.remedies import clean_move, is_harmless
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.review.judge.tracing import Earlier, cause_of_belief
from hanabi_logs.rules import Move, Verdict, set_of

# A ruling, and the earlier one that it follows from, if any.
Traced = tuple[Ruling, Ruling | None]
# A play this likely to work is normal play.
NEAR_CERTAIN = 0.9
_LATE_ROUNDS = 2  # of draws


def rule_on_strike(decision: Decision, earlier: Earlier) -> Traced:
    """The first rule that has something to say decides."""
    if decision.card not in decision.sight.holders:
        return decision.excused(Kind.STRIKE, Verdict.GAMBLE, Misplay(Sign.FROM_THE_DECK)), None
    if decision.card in decision.before.plays(decision.seat):
        return _as_told(decision, earlier)
    for rule in _BEFORE_TRACING:
        if ruling := rule(decision):
            return ruling, None
    return (
        _after_false_clue(decision, earlier)
        or _too_early(decision, earlier)
        or (_unasked(decision), None)
    )


def lucky_play(decision: Decision) -> Ruling | None:
    """A possible save was played at once, and happened to be playable."""
    message, sight = decision.before.message_on(decision.card), decision.sight
    if message is None or sight.is_endgame or not decision.case.is_exacting:
        return None
    at_risk = message.saves & decision.before.inferred[decision.card] & sight.critical
    if at_risk & ~sight.playable and decision.turn - message.turn < len(sight.hands):
        evidence = _evidence(decision, Sign.COULD_BE_SAVE, message.turn)
        return decision.blamed(Kind.PLAYED_A_SAVE, "critical_save", evidence, clean_move(decision))
    return None


def _evidence(decision: Decision, sign: Sign, clue_turn: int | None = None) -> Misplay:
    chance = card_odds(decision.state, decision.seat, decision.card).p_playable
    return Misplay(sign, decision.before.inferred[decision.card], clue_turn, chance=chance)


def _as_told(decision: Decision, earlier: Earlier) -> Traced:
    clue = asking_clue(decision, decision.card) or first_touch(decision, decision.card)
    evidence = _evidence(decision, Sign.NONE, clue.turn if clue else None)
    if cause := cause_of_belief(decision, decision.card, earlier):
        return decision.caused_by(cause, evidence), cause
    if decision.sight.tokens < 1 and decision.before.chop(decision.seat) is None:
        return decision.excused(Kind.STRIKE, Verdict.FORCED, evidence, Excuse.NO_CLEAN_MOVE), None
    return decision.doubted(Kind.STRIKE, evidence, None), None


def _on_purpose(decision: Decision) -> Ruling | None:
    if decision.meant is None or decision.lost_last_copy:
        return None
    return decision.excused(Kind.STRIKE, Verdict.GAMBLE, _evidence(decision, Sign.SIGNAL))


def _last_chance(decision: Decision) -> Ruling | None:
    """With the deck all but gone, a guess may be the only way to score."""
    sight, before = decision.sight, decision.before
    is_late = sight.deck_size <= 1 or (sight.is_endgame and not before.plays(decision.seat))
    can_wait = sight.deck_size > 1 and (sight.pace > 0 or sight.tokens >= 1)
    if not is_late or (can_wait and before.message_on(decision.card)):
        return None
    evidence = _evidence(decision, Sign.FEW_TURNS)
    if evidence.chance == 0:
        return decision.doubted(
            Kind.STRIKE, _evidence(decision, Sign.HOPELESS), Excuse.MAY_BE_SIGNAL
        )
    return decision.excused(Kind.STRIKE, Verdict.GAMBLE, evidence)


def _played_a_save(decision: Decision) -> Ruling | None:
    message = decision.before.message_on(decision.card)
    if message is None or not decision.case.is_among(decision.card, message.promised):
        return None
    unplayable = ~decision.sight.playable
    saves = [o for o in message.believed if o.purpose is Purpose.SAVE and o.identities & unplayable]
    misread = _misread_message(decision)
    if not saves or (misread and misread.turn > message.turn):
        return None
    evidence = _evidence(decision, Sign.COULD_BE_SAVE, message.turn)
    if not decision.case.profile.switches.strict:
        return decision.excused(Kind.PLAYED_A_SAVE, Verdict.GAMBLE, evidence)
    return decision.blamed(Kind.PLAYED_A_SAVE, saves[0].convention, evidence, clean_move(decision))


def _misread_message(decision: Decision) -> Message | None:
    """A true clue that touched the card played, but was about another."""
    case, before = decision.case, decision.before
    for message in reversed(before.messages):
        focus = message.focus
        if focus is None or focus == decision.card or focus not in decision.hand:
            continue
        is_fresh = decision.turn - message.turn < case.num_players
        is_open = is_fresh or focus in before.plays(decision.seat)
        was_touched = decision.card in case.decisions[message.turn].last.touched
        if is_open and was_touched and case.is_among(focus, message.promised):
            return message
    return None


def _wrong_card(decision: Decision) -> Ruling | None:
    message = _misread_message(decision)
    if message is None or message.focus is None:
        return None
    focus = message.focus
    evidence = Misplay(
        Sign.OTHER_FOCUS, decision.before.inferred[decision.card], message.turn, focus
    )
    if doubt := focus_dispute(decision.case.decisions[message.turn], decision.card):
        return decision.doubted(Kind.WRONG_CARD, evidence, doubt)
    is_due = focus in decision.before.plays(decision.seat)
    better = Move.play(focus) if is_due and is_harmless(decision, Move.play(focus)) else None
    return decision.blamed(Kind.WRONG_CARD, "focus", evidence, better or clean_move(decision))


_BEFORE_TRACING: tuple[Callable[[Decision], Ruling | None], ...] = (
    _on_purpose,
    _last_chance,
    _played_a_save,
    _wrong_card,
)


def _after_false_clue(decision: Decision, earlier: Earlier) -> Traced | None:
    """An attempt to make sense of a clue of this round that had no true meaning."""
    sight, card, before = decision.sight, decision.card, decision.before
    if _was_told_to_wait(decision):
        return None
    for clue in reversed(decision.round_before):
        cause = earlier.get(clue.turn)
        if cause is None and clue.meant and clue.meant.blind_plays and card not in sight.touched:
            return None  # the blind play answered this later, true clue
        if cause is None or cause.kind is not Kind.MISLEADING_CLUE:
            continue
        focus = clue.appraisal.focus
        identity = None if focus is None else sight.cards[focus]
        below = 0 if identity is None else set_of(sight.stack_order.below[identity])
        may_be_prompted = card in sight.touched and sight.possible[card] & below & sight.playable
        is_blind = card in before.finesse_positions(decision.seat)[:3] or card in before.finessed
        evidence = _evidence(decision, Sign.NOT_ASKED, clue.turn)
        if evidence.chance and (card == focus or is_blind or may_be_prompted):
            return decision.caused_by(cause, evidence), cause
    return None


def _was_told_to_wait(decision: Decision) -> bool:
    """Whether the mover's own reading of the clue on this card was right, and said to hold it."""
    message = decision.before.message_on(decision.card)
    return message is not None and decision.case.is_among(decision.card, message.promised)


def _too_early(decision: Decision, earlier: Earlier) -> Traced | None:
    card, before, sight = decision.card, decision.before, decision.sight
    clue = asking_clue(decision, card)
    waiting = before.inferred[card] & sight.needed & ~sight.playable
    if clue is None or not waiting or _answers_later_finesse(decision, clue, earlier):
        return None
    message = before.message_asking(card)
    assert message is not None
    links = (link for option in message.believed for link in option.connections)
    link = next((link for link in links if link.order != card), None)
    evidence = Misplay(Sign.HAD_TO_WAIT, before.inferred[card], clue.turn, connection=link)
    is_misled = not decision.case.is_among(card, waiting)
    if is_misled and (cause := cause_of_belief(decision, card, earlier)):
        return decision.caused_by(cause, evidence), cause
    if link and before.inferred[card] & sight.playable and _was_put_off(link, clue, decision):
        return decision.doubted(Kind.PLAYED_TOO_EARLY, evidence, Excuse.CONNECTION_PASSED), None
    convention = link.convention if link else "play_clue"
    return decision.blamed(Kind.PLAYED_TOO_EARLY, convention, evidence, clean_move(decision)), None


def _answers_later_finesse(decision: Decision, clue: Decision, earlier: Earlier) -> bool:
    """Whether a blind play came straight after a true finesse on another card."""
    return decision.card not in decision.sight.touched and any(
        later.turn > clue.turn and later.turn not in earlier and later.meant.blind_plays
        for later in decision.round_before
        if later.meant
    )


def _was_put_off(link: Connection, clue: Decision, decision: Decision) -> bool:
    """Whether a teammate put off a blind play. Whether with good cause is arguable."""
    if link.via is not Via.FINESSE or link.seat == decision.seat:
        return False
    return any(
        other.seat == link.seat
        and other.sight.playable & link.identities
        and (other.move.is_clue or other.card in other.sight.touched)
        for other in decision.case.between(clue.turn + 1, decision.turn - 1)
    )


def _unasked(decision: Decision) -> Ruling:
    """A card that nothing had called playable."""
    card, sight = decision.card, decision.sight
    clues = [other for other in decision.round_before if other.last.touched]
    clue = clues[-1] if clues else first_touch(decision, card)
    evidence = _evidence(decision, Sign.NOT_ASKED, clue.turn if clue else None)
    chance = evidence.chance or 0
    if chance == 0:
        evidence = _evidence(decision, Sign.HOPELESS, evidence.clue_turn)
        if not sight.possible[card] & sight.needed and _may_signal_by_strike(decision):
            return decision.doubted(Kind.STRIKE, evidence, Excuse.MAY_BE_SIGNAL)
    elif chance >= NEAR_CERTAIN:
        return decision.excused(Kind.STRIKE, Verdict.LUCK, evidence)
    elif shown := _card_in_sight(decision, clues):
        evidence = shown
    elif (due := due_play(decision)) is not None:
        evidence = Misplay(Sign.OTHER_PLAY, evidence.believed, evidence.clue_turn, due)
    elif card not in sight.touched or not decision.case.profile.switches.strict:
        if clues and not decision.case.is_exacting:
            return decision.doubted(Kind.UNASKED_PLAY, evidence, Excuse.OTHER_CONVENTION)
        if not clues:
            return decision.excused(Kind.UNASKED_PLAY, Verdict.GAMBLE, evidence)
    return decision.blamed(Kind.UNASKED_PLAY, "play_clue", evidence, clean_move(decision))


def _may_signal_by_strike(decision: Decision) -> bool:
    """Teams spend a strike late in the game, or for want of a discard; or else a reaction shows."""
    sight = decision.sight
    is_late = sight.is_endgame or sight.deck_size <= _LATE_ROUNDS * len(sight.hands)
    return is_late or not sight.may_discard or got_unexplained_play(decision)


def _card_in_sight(decision: Decision, clues: list[Decision]) -> Misplay | None:
    """The mover played into a clue that, as they could see, went through a teammate's hand."""
    for clue in reversed(clues):
        heard = decision.case.minds[clue.turn][decision.seat].heard
        meant = clue.meant if clue.appraisal.is_true else None
        for link in meant.connections if meant and heard else ():
            if link.seat != decision.seat:
                believed = decision.before.inferred[decision.card]
                return Misplay(Sign.CARD_IN_SIGHT, believed, clue.turn, connection=link)
    return None
