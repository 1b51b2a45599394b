"""Departures in a clue: it lies, or it touches a card of no use."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.model.mind import settled_belief
from hanabi_logs.conventions.reader.appraisal import Appraisal
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.doubts import (
    focus_dispute,
    got_unexplained_play,
    rival_focus,
    was_let_be,
    was_taken_as_read,
)
from hanabi_logs.review.judge.evidence import BadTouch, Excuse, FalseClue
from hanabi_logs.review.judge.remedies import all_clues, clean_move, is_harmless, saving_clues
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import Move, MoveKind

# How players weigh a bad touch against what its clue gains, where a card played is 1.
_COST_OF_A_FIX = 1.0
_KEPT_CARD = 0.6
_FIX = 2.0
_MAYBE_TWIN = 0.5


def false_clue(decision: Decision) -> Ruling | None:
    """A clue that its giver could tell would be misread."""
    clue, focus = decision.appraisal, decision.appraisal.focus
    spare = set(clue.bad_touches) - {focus}
    wrong = [
        order
        for order in (*clue.misplays, *clue.misread)
        if order == focus or not (order in spare or _was_misread_already(decision, order))
    ]
    if focus is None or not (wrong or clue.is_unclear):
        return None
    is_twin = focus in clue.bad_touches and decision.sight.is_among(focus, decision.sight.needed)
    if is_twin and clue.meant and set(wrong) <= {focus, _twin_of(decision, focus)}:
        return None  # it plays as promised; the fault is the duplicate
    if wrong and not any(_is_misread(decision, order) for order in wrong):
        # The teammates, who see the giver's hand, had no such trouble.
        unclear = FalseClue(focus, None, None)
        doubt = decision.doubted(Kind.MISLEADING_CLUE, unclear, Excuse.OTHER_CONVENTION)
        return None if clue.meant else doubt
    assert decision.after.heard is not None
    promised = settled_belief(decision.after, decision.after.heard) if focus in wrong else None
    misled = next((order for order in clue.misplays if order != focus and order in wrong), None)
    evidence = FalseClue(focus, promised, misled)
    if excuse := _other_meaning(decision, wrong):
        return decision.doubted(Kind.MISLEADING_CLUE, evidence, excuse)
    return decision.blamed(Kind.MISLEADING_CLUE, "play_clue", evidence, better_than(decision))


def _was_misread_already(decision: Decision, card: Order) -> bool:
    before = decision.before
    return card in before.gotten and decision.sight.is_among(card, ~before.inferred[card])


def _is_misread(decision: Decision, card: Order) -> bool:
    """Whether a card's holder is wrong about it at some point in the round after the clue."""
    case = decision.case
    turns = (decision.turn, *(later.turn for later in decision.round_after))
    minds = (case.holders_mind(turn, card) for turn in turns)
    return any(mind and not case.is_among(card, mind.inferred[card]) for mind in minds)


def _other_meaning(decision: Decision, wrong: list[Order]) -> Excuse | None:
    clue = decision.appraisal
    if clue.meant and not wrong:
        return Excuse.OTHER_READING
    if clue.focus == decision.before.chop(decision.receiver) and _may_be_save(decision):
        return Excuse.PLAY_OR_SAVE
    if got_unexplained_play(decision):
        return Excuse.OTHER_CONVENTION
    if decision.case.profile.is_guess:
        is_let_be = not any(was_taken_as_read(decision, order) for order in wrong)
    else:
        is_let_be = all(was_let_be(decision, order) for order in clue.misplays or wrong)
    if is_let_be and not any(later.last.misplayed for later in decision.round_after):
        return Excuse.OTHER_CONVENTION
    rival = rival_focus(decision)
    if rival is not None and decision.sight.is_among(rival, decision.before.outlook.playable):
        return focus_dispute(decision, rival)
    return None


def _may_be_save(decision: Decision) -> bool:
    """Whether a clue on the chop may be a save for this team, though not for its profile."""
    profile, focus = decision.case.profile, decision.appraisal.focus
    is_critical = focus is not None and decision.sight.is_among(focus, decision.sight.critical)
    is_guess = profile.is_guess and not profile.switches.color_saves
    return not profile.switches.strict or (is_guess and is_critical)


def bad_touch(decision: Decision) -> Ruling | None:
    """A clue that gets trash or a duplicate, which its holder will take for a useful card."""
    clue = decision.appraisal
    if not clue.bad_touches or "good_touch" not in decision.case.profile:
        return None
    card = next((o for o in clue.bad_touches if o in clue.misplays), clue.bad_touches[0])
    twin = _twin_of(decision, card)
    if twin is not None and decision.case.cards[twin] != decision.case.cards[card]:
        return None  # the giver took a card of their own for the twin, and it was not
    evidence = BadTouch(card, twin)
    if got_unexplained_play(decision):
        return decision.doubted(Kind.BAD_TOUCH, evidence, Excuse.OTHER_CONVENTION)
    if _is_worth_a_fix(decision):
        return decision.doubted(Kind.BAD_TOUCH, evidence, Excuse.WORTH_A_FIX)
    better = better_than(decision)
    if better and better.is_clue and decision.with_gains(better).touches_spare:
        better = None
    if better and clue.plays and not (_gains(decision, better) or _had_a_gain(decision)):
        return decision.doubted(Kind.BAD_TOUCH, evidence, Excuse.WORTH_A_FIX)
    return decision.blamed(Kind.BAD_TOUCH, "good_touch", evidence, better)


def _gains(decision: Decision, move: Move) -> bool:
    """Whether a move does more than pass the turn."""
    gains = decision.with_gains(move)
    return move.kind == MoveKind.PLAY or bool(gains.plays or gains.kept or gains.fixed)


def _had_a_gain(decision: Decision) -> bool:
    """Whether there was a play to make, or a sound clue to give."""
    plays = map(Move.play, decision.before.plays(decision.seat))
    has_play = any(is_harmless(decision, play) for play in plays)
    return has_play or any(clue.is_sound for clue in all_clues(decision))


def _is_worth_a_fix(decision: Decision) -> bool:
    """Whether the clue gains more than any clean one, even after paying for its bad touches."""
    clue, sight = decision.appraisal, decision.sight
    if sight.is_endgame or clue.purpose in (Purpose.FIX, Purpose.STALL):
        return True
    others = [other for other in all_clues(decision) if other.is_sound]
    net = _cards_gained(clue) - _COST_OF_A_FIX * len(clue.bad_touches)
    if decision.case.profile.is_guess and net > 0 and clue.focus not in clue.bad_touches:
        # Teams differ on what a fix is worth, so only a clean way to the same cards counts.
        gains = {*clue.plays, *clue.kept}
        return not any(gains <= {*other.plays, *other.kept} for other in others)
    return net > max(map(_cards_gained, others), default=0)


def _cards_gained(clue: Appraisal) -> float:
    kept = set(clue.kept).difference(clue.plays)
    gain = len(clue.plays) + _KEPT_CARD * len(kept) + _FIX * len(clue.fixed)
    return gain - _MAYBE_TWIN * len(clue.maybe_mine)


def better_than(decision: Decision) -> Move | None:
    """None where the clue was the only way to save a card, or no clean move existed."""
    receiver = decision.receiver
    if decision.before.endangered(receiver) in decision.last.touched:
        best = next(iter(saving_clues(decision, receiver)), None)
        is_no_better = best and best.bad_touches and not decision.appraisal.misread
        return None if best is None or best.clue == decision.move or is_no_better else best.clue
    return clean_move(decision)


def _twin_of(decision: Decision, card: Order) -> Order | None:
    identity = decision.sight.cards[card]
    if not decision.sight.is_among(card, decision.sight.needed):
        return None
    twins = (
        order
        for mind in (decision.after, decision.before)
        for order in sorted(mind.gotten)
        if order != card and mind.identity(order) == identity
    )
    return next(twins, None)
