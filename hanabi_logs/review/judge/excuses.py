"""The one table of reasons, all visible from the mover's seat, why a departure is no mistake."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hanabi_logs.conventions.model.cards import Order, sole
from hanabi_logs.conventions.model.duty import Strictness
from hanabi_logs.conventions.model.interpretation import Purpose, Via
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.evaluation import ENDGAME_DECK
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.departures import Departure
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    DoubleDiscard,
    Evidence,
    Excuse,
    FalseClue,
    Misplay,
    MissedFix,
    MissedPlay,
    MissedSave,
    OddDiscard,
    Sign,
)
from hanabi_logs.review.judge.expectations import is_about_to_lose
from hanabi_logs.rules import IdentitySet, Verdict, identities_in

NEAR_CERTAIN = 0.9  # a play that is this likely to work is normal play
_PLENTY_OF_CLUES = 4
_GUESSES = (Sign.COULD_BE_SAVE, Sign.NOT_ASKED)


class ExcuseRow(NamedTuple):
    about: type  # the evidence of the departures that it can excuse
    holds: Callable[[Decision, Any], object]  # is given the decision and that evidence
    excuse: Excuse
    verdict: Verdict  # in place of `mistake`
    up_to: Strictness = Strictness.NAMED


def excuse_for(decision: Decision, departure: Departure) -> ExcuseRow | None:
    """The first row that holds."""
    evidence, strictness = departure.evidence, decision.profile.strictness
    if _has_played_beyond(decision.before):  # so even a profile that was named is only a guess
        strictness = min(strictness, Strictness.GUESSED)
    rows = (row for row in _TABLE if strictness <= row.up_to and isinstance(evidence, row.about))
    return next((row for row in rows if row.holds(decision, evidence)), None)


def _has_played_beyond(mind: Mind) -> bool:
    """Whether the team has already made a blind play work that its profile does not explain."""
    while (earlier := mind.previous) and (last := mind.sight.last):
        if last.is_good_play and last.card not in earlier.gotten and not mind.answers:
            return True
        mind = earlier
    return False


def _is_last_chance(decision: Decision, play: Misplay) -> bool:
    """With the deck all but gone, a guess may be the only way to score."""
    sight = decision.sight
    is_short = sight.is_endgame and sight.deck_size <= ENDGAME_DECK
    is_late = sight.deck_size <= 1 or (is_short and not decision.expected.plays)
    can_wait = sight.deck_size > 1 and (sight.pace > 0 or sight.tokens >= 1)
    is_told_to_wait = can_wait and decision.before.message_on(decision.card)
    return bool(play.chance) and is_late and not is_told_to_wait


def _has_nothing_to_lose(decision: Decision, _: Misplay) -> bool:
    view = decision.sight.view
    is_fatal = view.strikes + 1 == view.rules.lives
    return not (view.deck_size or is_fatal or decision.expected.plays)


def _is_guess(decision: Decision, play: Misplay) -> bool:
    """A card that was due becomes a guess once a teammate plays one that it could be."""
    return play.sign in _GUESSES or (bool(play.chance) and decision.was_due)


def _is_blind_guess(decision: Decision, play: Misplay) -> bool:
    is_blind = decision.card not in decision.sight.touched
    return play.sign is Sign.NOT_ASKED and is_blind and not decision.recent_clues


def _was_kept_waiting(decision: Decision, play: Misplay) -> bool:
    """Whether the teammate to be waited for had put off their blind play."""
    link, sight = play.connection, decision.sight
    if play.sign is not Sign.HAD_TO_WAIT or link is None or not play.believed & sight.playable:
        return False
    since = sight.view.events[play.clue_turn :]
    has_moved = link.seat != decision.seat and any(event.seat == link.seat for event in since)
    return link.via is Via.FINESSE and has_moved and bool(link.identities & sight.playable)


def _may_be_save(decision: Decision, clue: FalseClue) -> bool:
    """Whether a clue on the chop may be a save for this team, though not for its profile."""
    profile, sight = decision.profile, decision.sight
    is_color_save = not profile.switches.color_saves and sight.is_among(clue.focus, sight.critical)
    is_chop = clue.focus == decision.before.chop(decision.receiver)
    return is_chop and (is_color_save or not profile.switches.strict)


def _may_be_unknown_trick(decision: Decision, _: FalseClue) -> bool:
    """Whether the clue may ask for a play by a rule that we do not know, as one already has."""
    before, sight = decision.before, decision.sight
    has_target = any(
        sight.is_among(o, sight.playable) for o in sight.holders if o not in before.gotten
    )
    return has_target and not decision.meant and _has_played_beyond(before)


def _is_only_save(decision: Decision, _: Evidence) -> bool:
    """Whether the clue saves a chop that no clean clue could."""
    chop = decision.before.endangered(decision.receiver)
    if chop is None or chop not in decision.last.touched:
        return False
    if any(clue.is_true and not clue.bad_touches for clue in decision.expected.clues_on(chop)):
        return False
    saves = decision.expected.saving_clues(decision.receiver)
    return not saves or (bool(saves[0].bad_touches) and not decision.appraisal.misread)


def _is_worth_a_fix(decision: Decision, _: BadTouch) -> bool:
    """Whether the evaluator, which prices the bad touch too, finds no clean move better."""
    clue, candidates = decision.appraisal, decision.expected.candidates
    if decision.sight.is_endgame or clue.purpose in (Purpose.FIX, Purpose.STALL):
        return True
    if candidates is None or not clue.has_value or decision.move not in candidates.legal:
        return bool(clue.plays)
    return not candidates.lead(candidates.best.move, decision.move)


def _has_no_clean_equal(decision: Decision, _: BadTouch) -> bool:
    """Teams differ on what a fix is worth, so only a clean way to the same cards counts."""
    clue, others = decision.appraisal, decision.expected.true_clues
    gains = {*clue.plays, *clue.kept}
    is_matched = any(other.is_sound and gains <= {*other.plays, *other.kept} for other in others)
    is_ahead = len(gains) > len(clue.bad_touches)
    return is_ahead and clue.focus not in clue.bad_touches and not is_matched


def _looks_spare(decision: Decision, discard: OddDiscard) -> bool:
    before = decision.before
    others = [before.identity(order) for order in before.gotten if order != decision.card]
    return all(identity in others for identity in identities_in(discard.believed))


def _may_hand_over(decision: Decision, discard: OddDiscard) -> bool:
    """Whether the mover knew the card, and could see its twin in a teammate's hand."""
    twins = discard.believed & decision.before.copies_elsewhere(decision.card)
    return sole(discard.believed) is not None and bool(twins & decision.sight.playable)


def _may_be_in_first_slot(decision: Decision, discard: OddDiscard) -> bool:
    """Whether the card was due, and could be the twin of a teammate's newest unclued card."""
    before, sight = decision.before, decision.sight
    newest = (o for s in sight.seats_after(decision.seat) for o in before.finesse_positions(s)[:1])
    is_due = decision.card in decision.expected.plays
    return is_due and any(sight.is_among(order, discard.believed) for order in newest)


def _is_near_chop(decision: Decision, _: OddDiscard) -> bool:
    """One who discards next to the chop, or a moved card, may count chop moves otherwise."""
    before, card, expected = decision.before, decision.card, decision.expected
    untouched = [order for order in decision.hand if order not in decision.sight.touched]
    is_near = card in before.moved or card in before.gotten or card in untouched[:2]
    return is_near and card in untouched and card not in (expected.chop, *expected.plays)


def _stops_a_misplay(decision: Decision, _: MissedSave) -> bool:
    return decision.move.is_clue and bool(decision.appraisal.fixed)


def _rescues_another(decision: Decision, save: MissedSave) -> bool:
    rescued, sight = decision.rescued_chop, decision.sight
    if rescued is None or sight.holders[rescued] == sight.holders[save.card]:
        return rescued is not None and save.is_exposed
    return sight.is_among(rescued, sight.critical)


def _cannot_be_kept(decision: Decision, save: MissedSave) -> bool:
    if save.is_exposed:
        seat = decision.sight.holders[save.card]
        return not decision.move.is_clue or decision.before.endangered(seat) is not None
    return all(clue.clue == decision.move for clue in decision.expected.keeping_clues(save.card))


def _has_twin_left(decision: Decision, save: MissedSave) -> bool:
    """Such a card is owed a save only by a teammate with nothing more pressing to do."""
    sight = decision.sight
    is_idle = decision.last.is_discard and decision.profile.switches.strict
    return not sight.is_among(save.card, sight.critical) and (sight.is_endgame or not is_idle)


def _will_clue(decision: Decision, save: MissedSave) -> bool:
    """Whether the holder moves next, and must give a clue instead of discarding."""
    after, profile = decision.after, decision.profile
    if decision.sight.holders[save.card] != after.sight.to_move or after.sight.tokens < 1:
        return False
    is_bound = profile.strictness is Strictness.NAMED and (
        profile.discard_ban(after) or profile.owes_clue(after)
    )
    return bool(is_bound) or after.sight.is_endgame


def _may_be_moved(decision: Decision, save: MissedSave) -> bool:
    """Whether a convention that this team may or may not play would have moved the chop."""
    messages = (m for m in decision.after.messages if m.turn in decision.recent_clues)
    return any(save.card in option.moved for m in messages for option in (*m.own, *m.receivers))


def _may_not_play_it(decision: Decision, fix: MissedFix) -> bool:
    """Whether the holder has another play, has passed this one over, or was given no plain clue."""
    message = decision.before.message_on(fix.card)
    if message and message.meant is None:
        return True
    after, seat = decision.after, decision.sight.holders[fix.card]
    if any(after.sight.is_among(order, after.sight.playable) for order in after.plays(seat)):
        return True
    earlier: Mind | None = decision.before.previous
    while earlier and fix.card in earlier.inferred:
        if earlier.sight.to_move == seat and fix.card in earlier.plays(seat):
            return True
        earlier = earlier.previous
    return False


def _wins_needed_clue(decision: Decision, _: MissedPlay) -> bool:
    sight = decision.sight
    is_needed = any(is_about_to_lose(decision.before, s) for s in sight.seats_after(decision.seat))
    return decision.last.is_discard and sight.tokens < 1 and is_needed


def _can_wait(decision: Decision, play: MissedPlay) -> bool:
    """A play that no teammate is waiting for may be put off to win a clue, or in the endgame."""
    sight = decision.sight
    if not decision.last.is_discard:
        return not play.misled
    is_late = sight.is_endgame or sight.deck_size <= ENDGAME_DECK
    is_cheap = sight.tokens < 2 or is_late or decision.card != decision.expected.chop
    return is_cheap and _is_own_play(decision, play)


def _is_own_play(decision: Decision, play: MissedPlay) -> bool:
    """Whether no clue to a teammate hangs on the card."""
    return play.card not in decision.before.asked


def _is_small_risk(decision: Decision, discard: DoubleDiscard) -> bool:
    is_two = decision.sight.stack_order.twos >> discard.risked & 1
    return not is_two or decision.sight.tokens < _PLENTY_OF_CLUES


def _saw_unnamed_card(decision: Decision, evidence: Evidence) -> bool:
    """Whether a teammate's card that the log never names could have made the move right."""
    mind, sight = decision.before, decision.sight
    unnamed = [o for o in sight.holders if o not in decision.hand and sight.cards[o] is None]
    match evidence:
        case _ if not unnamed:
            return False
        case MissedSave(card=card):
            wanted = _identities(mind, card) & ~sight.critical
            return any(sight.possible[order] & wanted for order in unnamed)
        case OddDiscard(believed=believed):
            return any(sight.possible[order] & believed for order in mind.gotten & {*unnamed})
        case FalseClue(focus=card) | MissedPlay(card=card):
            wanted = _identities(mind, card)
        case Misplay(believed=believed):
            wanted = believed or sight.needed
        case _:
            return False
    suits = sum(suit for suit in set(sight.stack_order.suit_of.values()) if suit & wanted)
    return any(
        sight.possible[order] & suits & sight.needed
        for order in unnamed
        if order in (*mind.gotten, *mind.finesse_positions(sight.holders[order])[:1])
    )


def _identities(mind: Mind, order: Order) -> IdentitySet:
    card = mind.sight.cards[order]
    return mind.inferred[order] if card is None else 1 << card


_FORCED, _GAMBLE, _LUCK = Verdict.FORCED, Verdict.GAMBLE, Verdict.LUCK
_ADVICE, _UNSURE = Verdict.INACCURACY, Verdict.UNCLASSIFIED
_LOOSE, _GUESSED = Strictness.LOOSE, Strictness.GUESSED

# A convention's own excuses come before all of these. A row that ends in an inaccuracy makes a
# finding only if the move goes on to cost something.
_TABLE = (
    ExcuseRow(Misplay, _is_last_chance, Excuse.FEW_TURNS, _GAMBLE),
    ExcuseRow(Misplay, _has_nothing_to_lose, Excuse.NOTHING_TO_LOSE, _GAMBLE),
    ExcuseRow(Misplay, lambda _, play: play.chance >= NEAR_CERTAIN, Excuse.NEARLY_SURE, _LUCK),
    ExcuseRow(Misplay, _is_guess, Excuse.RISK_TAKEN, _GAMBLE, _LOOSE),
    ExcuseRow(OddDiscard, lambda _, discard: discard.expected is None, Excuse.LOCKED, _GAMBLE),
    ExcuseRow(MissedSave, _rescues_another, Excuse.OTHER_RESCUE, _FORCED),
    ExcuseRow(MissedSave, _cannot_be_kept, Excuse.NO_CLUE_SAVES, _FORCED),
    ExcuseRow(MissedFix, lambda move, _: move.is_urgent_clue, Excuse.URGENT_CLUE, _FORCED),
    ExcuseRow(MissedPlay, lambda move, _: move.is_urgent_clue, Excuse.URGENT_CLUE, _FORCED),
    ExcuseRow(object, lambda *_: True, Excuse.NOT_AGREED, _ADVICE, Strictness.HABITS),
    ExcuseRow(object, _saw_unnamed_card, Excuse.UNKNOWN_CARD, _UNSURE),
    ExcuseRow(Misplay, _is_blind_guess, Excuse.RISK_TAKEN, _GAMBLE),
    ExcuseRow(Misplay, _was_kept_waiting, Excuse.KEPT_WAITING, _GAMBLE),
    ExcuseRow(
        FalseClue, lambda move, clue: move.meant and not clue.wrong, Excuse.TWO_READINGS, _GAMBLE
    ),
    ExcuseRow(FalseClue, _may_be_save, Excuse.PLAY_OR_SAVE, _UNSURE, _GUESSED),
    ExcuseRow(FalseClue, _is_only_save, Excuse.NO_CLEAN_MOVE, _FORCED),
    ExcuseRow(FalseClue, _may_be_unknown_trick, Excuse.UNKNOWN_TRICK, _ADVICE),
    ExcuseRow(BadTouch, _is_only_save, Excuse.NO_CLEAN_MOVE, _FORCED),
    ExcuseRow(BadTouch, _is_worth_a_fix, Excuse.WORTH_A_FIX, _GAMBLE),
    ExcuseRow(BadTouch, _has_no_clean_equal, Excuse.WORTH_A_FIX, _GAMBLE, _GUESSED),
    ExcuseRow(OddDiscard, _looks_spare, Excuse.LOOKED_SPARE, _LUCK),
    ExcuseRow(OddDiscard, _may_hand_over, Excuse.TWIN_IN_SIGHT, _UNSURE),
    ExcuseRow(OddDiscard, _may_be_in_first_slot, Excuse.TWIN_IN_SIGHT, _UNSURE, _GUESSED),
    ExcuseRow(OddDiscard, lambda move, _: move.sight.is_endgame, Excuse.ENDGAME, _ADVICE),
    ExcuseRow(OddDiscard, _is_near_chop, Excuse.CHOP_DISPUTED, _ADVICE),
    ExcuseRow(
        OddDiscard, lambda move, _: move.card == move.expected.chop, Excuse.SMALL_SLIP, _ADVICE
    ),
    ExcuseRow(MissedSave, _has_twin_left, Excuse.NOT_PROTECTED, _LUCK),
    ExcuseRow(MissedSave, _stops_a_misplay, Excuse.URGENT_CLUE, _FORCED),
    ExcuseRow(MissedSave, _may_be_moved, Excuse.CHOP_DISPUTED, _ADVICE, _GUESSED),
    ExcuseRow(MissedSave, _will_clue, Excuse.CLUE_EXPECTED, _ADVICE),
    ExcuseRow(MissedFix, _may_not_play_it, Excuse.MAY_NOT_PLAY, _ADVICE),
    ExcuseRow(MissedPlay, _wins_needed_clue, Excuse.WON_A_CLUE, _FORCED),
    ExcuseRow(MissedPlay, _can_wait, Excuse.SMALL_SLIP, _ADVICE),
    ExcuseRow(MissedPlay, _is_own_play, Excuse.SMALL_SLIP, _ADVICE, _GUESSED),
    ExcuseRow(MissedPlay, lambda move, play: not play.misled, Excuse.SMALL_SLIP, _ADVICE, _LOOSE),
    ExcuseRow(DoubleDiscard, lambda move, _: move.sight.tokens < 2, Excuse.SMALL_SLIP, _ADVICE),
    ExcuseRow(DoubleDiscard, _is_small_risk, Excuse.SMALL_SLIP, _ADVICE, _GUESSED),
)
