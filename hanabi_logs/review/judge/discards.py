"""Rulings on a discard: of the wrong card, at the wrong time, or of a chop that nobody saved."""

from hanabi_logs.conventions.model.cards import Order, sole
from hanabi_logs.hindsight import card_odds
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.doubts import first_touch
from hanabi_logs.review.judge.evidence import (
    DoubleDiscard,
    Excuse,
    ExposedChop,
    LostChop,
    MissedPlay,
    MissedSave,
    OddDiscard,
)
from hanabi_logs.review.judge.misplays import Traced
from hanabi_logs.review.judge.neglect import (
    asking_clue,
    due_play,
    excuse_for_chop,
    is_urgent_clue,
    may_be_signal,
)
from hanabi_logs.review.judge.remedies import clean_move, is_harmless, usual_discard
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.review.judge.tracing import Earlier, cause_of_belief
from hanabi_logs.rules import Move, Verdict, identities_in

_AT_FAULT = (Verdict.MISTAKE, Verdict.CONSEQUENCE)
_OMISSIONS = (Kind.MISSED_SAVE, Kind.MISSED_FIX, Kind.MISSED_PLAY)


def rule_on_lost_card(decision: Decision, earlier: Earlier) -> Traced | None:
    """None where the card was spare, or had a twin left and no convention kept it."""
    card, before = decision.card, decision.before
    if card not in decision.hand or not decision.case.is_among(card, decision.sight.needed):
        return None
    if not decision.lost_last_copy and (_has_gotten_twin(decision) or _hands_over(decision)):
        return None
    if card in before.trash(decision.seat):
        return _taken_for_trash(decision, earlier)
    if card == before.chop(decision.seat):
        return _chop(decision, earlier)
    ruling = _touched_card(decision) if card in decision.sight.touched else _off_chop(decision)
    return (ruling, None) if ruling else None


def double_discard(decision: Decision) -> Ruling | None:
    """A discard of the chop when the last move had made that too dangerous."""
    before, previous = decision.before, decision.sight.last
    if not decision.last.is_discard or decision.card != before.chop(decision.seat):
        return None
    if decision.sight.tokens < 1 or decision.sight.is_endgame or decision.meant:
        return None
    convention = before.rules.discard_ban(before)
    if convention is None or previous is None or previous.identity is None:
        return None
    was_warning = decision.seat in before.warned
    if was_warning and not decision.case.decisions[decision.turn - 1].meant:
        return None
    evidence = DoubleDiscard(previous.identity, was_warning)
    better = clean_move(decision)
    if better is None or (not better.is_clue and better.kind == decision.move.kind):
        return None
    if not decision.case.is_exacting and not _is_costly(decision, evidence):
        return None
    return decision.blamed(Kind.DOUBLE_DISCARD, convention, evidence, better)


def _is_costly(decision: Decision, evidence: DoubleDiscard) -> bool:
    """A team that names no level may take the risk for a 4, or when it is short of clues."""
    stack_order = decision.sight.stack_order
    return decision.sight.tokens >= 4 and bool(stack_order.twos >> evidence.risked & 1)


def _evidence(decision: Decision, risk: float | None = None) -> OddDiscard:
    before, card = decision.before, decision.card
    clue = asking_clue(decision, card) or first_touch(decision, card)
    return OddDiscard(
        usual_discard(before), before.inferred[card], clue.turn if clue else None, risk
    )


def _taken_for_trash(decision: Decision, earlier: Earlier) -> Traced | None:
    if not decision.lost_last_copy:
        return None
    if cause := cause_of_belief(decision, decision.card, earlier):
        return decision.caused_by(cause, _evidence(decision)), cause
    return decision.doubted(decision.loss, _evidence(decision), Excuse.LOOKED_SPARE), None


def _touched_card(decision: Decision) -> Ruling | None:
    card, spare, evidence = decision.card, usual_discard(decision.before), _evidence(decision)
    if spare is None:
        return _from_locked_hand(decision)
    if excuse := _reason_to_let_go(decision):
        is_worth_a_word = decision.lost_last_copy or not decision.sight.is_endgame
        return decision.doubted(Kind.DISCARDED_CLUED, evidence, excuse) if is_worth_a_word else None
    better: Move | None = Move.play(card) if card == due_play(decision) else Move.discard(spare)
    if better and not is_harmless(decision, better):
        better = clean_move(decision)
    return decision.blamed(Kind.DISCARDED_CLUED, "good_touch", evidence, better)


def _reason_to_let_go(decision: Decision) -> Excuse | None:
    before, sight, card = decision.before, decision.sight, decision.card
    belief, is_guess = before.inferred[card], decision.case.profile.is_guess
    is_known_play = sole(belief) is not None and belief & sight.playable
    if decision.meant or (is_known_play and belief & before.copies_elsewhere(card)):
        return Excuse.MAY_BE_SIGNAL
    if is_guess and decision.case.is_among(card, before.copies_elsewhere(card)):
        return Excuse.MAY_BE_SIGNAL
    clue = first_touch(decision, card)
    if is_guess and clue and not clue.appraisal.is_true:
        return Excuse.NO_PROMISE
    others = [before.identity(order) for order in before.gotten if order != card]
    if all(identity in others for identity in identities_in(belief)):
        return Excuse.LOOKED_SPARE
    return Excuse.TOO_LATE if sight.deck_size == 0 and card != due_play(decision) else None


def _from_locked_hand(decision: Decision) -> Ruling | None:
    if not decision.lost_last_copy:
        return None
    risk = card_odds(decision.state, decision.seat, decision.card).p_critical
    evidence = _evidence(decision, risk)
    if clean_move(decision) is None:
        return decision.excused(decision.loss, Verdict.FORCED, evidence, Excuse.NO_CLEAN_MOVE)
    return decision.excused(decision.loss, Verdict.GAMBLE, evidence)


def _off_chop(decision: Decision) -> Ruling | None:
    before, card, sight = decision.before, decision.card, decision.sight
    spare, evidence = usual_discard(before), _evidence(decision)
    if not decision.lost_last_copy or spare is None:
        return _from_locked_hand(decision)
    untouched = [order for order in decision.hand if order not in sight.touched]
    # Who discards next to the chop, or a card that we hold to be moved, may count moves otherwise.
    is_near = card in before.moved or card in before.gotten or untouched.index(card) == 1
    if is_near or decision.case.is_among(spare, sight.critical):
        return decision.doubted(Kind.WRONG_DISCARD, evidence, Excuse.CHOP_DISPUTED)
    if sight.is_endgame:
        return decision.doubted(Kind.WRONG_DISCARD, evidence, Excuse.MAY_BE_SIGNAL)
    return decision.blamed(Kind.WRONG_DISCARD, "discard_order", evidence, Move.discard(spare))


def _chop(decision: Decision, earlier: Earlier) -> Traced | None:
    """The mover discarded their chop. Who could have kept it?"""
    card = decision.card
    for other in reversed(decision.round_before):
        cause = earlier.get(other.turn)
        if cause and _let_go_by(cause) == card:
            return decision.caused_by(cause, LostChop(other.turn)), cause
    if not decision.lost_last_copy:
        return None
    if ruling := double_discard(decision):
        return ruling, None
    twin = _twin_just_lost(decision)
    cause = earlier.get(twin.turn) if twin else None
    if cause and cause.verdict in _AT_FAULT and cause.kind not in _OMISSIONS:
        return decision.caused_by(cause, LostChop(cause.turn, lost_twin=True)), cause
    ruling = _chop_while_busy(decision)
    return (ruling, None) if ruling else _unsaved_chop(decision, earlier)


def _let_go_by(ruling: Ruling) -> Order | None:
    return ruling.evidence.card if isinstance(ruling.evidence, MissedSave | ExposedChop) else None


def _chop_while_busy(decision: Decision) -> Ruling | None:
    """Teammates do not save the chop of a player who has something else to do."""
    sight, previous = decision.sight, decision.case.decisions.get(decision.turn - 1)
    if previous is None or not previous.after.is_busy(decision.seat):
        return None
    if (play := due_play(decision)) is not None:
        clue = asking_clue(decision, play)
        evidence = MissedPlay(play, clue.turn if clue else None)
        if decision.meant:
            return decision.excused(decision.loss, Verdict.GAMBLE, evidence, Excuse.WON_A_CLUE)
        if may_be_signal(decision) or not decision.case.profile.switches.strict:
            return decision.doubted(Kind.MISSED_PLAY, evidence, Excuse.MAY_BE_SIGNAL)
        return decision.blamed(Kind.MISSED_PLAY, "play_clue", evidence, Move.play(play))
    for trash in decision.before.trash(decision.seat):
        if not sight.possible[trash] & sight.needed:
            odd = OddDiscard(trash, decision.before.inferred[decision.card], None)
            return decision.blamed(Kind.WRONG_DISCARD, "discard_order", odd, Move.discard(trash))
    return None


def _unsaved_chop(decision: Decision, earlier: Earlier) -> Traced:
    """A last copy was lost from the chop, though no teammate missed a save."""
    card, loss = decision.card, decision.loss
    saver = next((d for d in reversed(decision.round_before) if d.sight.tokens >= 1), None)
    twin = _twin_just_lost(decision)
    if twin and (saver is None or twin.turn >= saver.turn):
        return decision.excused(
            loss, Verdict.LUCK, LostChop(twin.turn), Excuse.TWIN_JUST_LOST
        ), None
    if saver is None:
        return decision.excused(loss, Verdict.FORCED, LostChop(None), Excuse.OUT_OF_CLUES), None
    evidence, cause = LostChop(saver.turn), earlier.get(saver.turn)
    is_bad_clue = cause and saver.move.is_clue and cause.verdict is Verdict.MISTAKE
    if cause and is_bad_clue and (saver.receiver == decision.seat or _let_go_by(cause) is not None):
        return decision.caused_by(cause, evidence), cause
    verdict, excuse = excuse_for_chop(saver, decision.seat, card) or (
        Verdict.FORCED,
        Excuse.NO_CLEAN_MOVE,
    )
    for other in reversed(decision.round_before) if verdict is Verdict.FORCED else ():
        if other.turn < saver.turn and _could_help(other, decision):
            return decision.doubted(loss, LostChop(other.turn), Excuse.TWO_COULD_HELP), None
    return decision.excused(loss, verdict, evidence, excuse), None


def _could_help(other: Decision, decision: Decision) -> bool:
    """Whether a teammate saw the last copy, and had a clue that would leave one for the next."""
    is_free = not (other.move.is_clue and is_urgent_clue(other))
    sight = other.sight
    return is_free and sight.tokens >= 2 and sight.is_among(decision.card, sight.critical)


def _twin_just_lost(decision: Decision) -> Decision | None:
    """The move of this round that made the card a last copy."""
    identity = decision.last.identity
    return next((d for d in decision.round_before if d.last.identity == identity), None)


def _has_gotten_twin(decision: Decision) -> bool:
    cards, card = decision.case.cards, decision.card
    return any(other != card and cards[other] == cards[card] for other in decision.before.gotten)


def _hands_over(decision: Decision) -> bool:
    return decision.meant is not None and decision.card in decision.before.gotten
