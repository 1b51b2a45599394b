"""What later moves show of a move's meaning. They never bear on whether it was right."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import Excuse


def got_unexplained_play(clue: Decision) -> bool:
    """Whether a play that we cannot explain came off within the round, before any strike."""
    for later in clue.round_after:
        if later.last.misplayed:
            break
        if later.last.is_good_play and later.card not in later.sight.touched:
            is_asked = later.card in (clue.meant.blind_plays if clue.meant else ())
            if not is_asked and later.card not in clue.before.finessed:
                return True
    return False


def was_let_be(decision: Decision, card: Order) -> bool:
    """Whether a card's holder showed that they did not take it for playable, though we do."""
    case = decision.case
    for later in case.between(decision.turn + 1, len(case.decisions)):
        if later.last.card == card:
            return later.last.is_discard
        if card in later.last.touched:
            return False
        if card in later.hand and card in later.before.plays(later.seat)[:1]:
            return True
        is_forgotten = card in later.hand and card not in later.before.gotten
        if is_forgotten and later.turn > decision.turn + case.num_players:
            return True
    return False


def was_taken_as_read(clue: Decision, card: Order) -> bool:
    """Whether the team showed that a clue misled about a card: by a misplay, or by a prompt fix."""
    case = clue.case
    for later in case.between(clue.turn + 1, len(case.decisions)):
        if later.last.card == card:
            return later.last.misplayed
        if card in later.last.touched:
            is_prompt = later.turn < clue.turn + case.num_players
            return is_prompt and card in later.appraisal.fixed and not later.appraisal.plays
    return False


def is_held_moved(decision: Decision, card: Order) -> bool:
    """Whether a chop's holder showed that they had moved it, by their next unknown discard."""
    case = decision.case
    for later in case.between(decision.turn + 1, len(case.decisions)):
        if card in later.last.touched or later.last.card == card:
            return False
        if card in later.hand and later.last.is_discard and later.card not in later.before.gotten:
            return later.card > card
    return False


def may_be_moved(decision: Decision, card: Order) -> bool:
    """Whether a convention that this team may or may not play would have moved a chop."""
    messages = decision.after.messages
    return any(card in option.moved for m in messages for option in (*m.own, *m.receivers))


def focus_dispute(clue: Decision, other: Order) -> Excuse | None:
    """Why `other` may have been the focus for this team; None if it cannot have been.

    Where giver and receiver went by different cards, blaming either would take the team's side
    for it. Only its other clues can show which side that is.
    """
    if not clue.case.profile.is_guess or other == clue.appraisal.focus:
        return None
    hand, sight = clue.sight.hands[clue.receiver], clue.sight
    oldest = next((order for order in hand if order not in sight.touched), None)
    if other == oldest != clue.before.chop(clue.receiver):
        return Excuse.CHOP_DISPUTED
    if other != rival_focus(clue) or _is_focus_rule_shown(clue):
        return None
    return Excuse.FOCUS_DISPUTED


def rival_focus(clue: Decision) -> Order | None:
    """Where a clue touches the chop and a newer card: the one of the two that is not its focus."""
    chop = clue.before.chop(clue.receiver)
    new = [order for order in clue.last.touched if order not in clue.before.gotten]
    if chop not in new or chop == new[-1]:
        return None
    return new[-1] if clue.appraisal.focus == chop else chop


def _is_about_chop(clue: Decision) -> bool:
    return clue.appraisal.focus == clue.before.chop(clue.receiver)


def _is_focus_rule_shown(clue: Decision) -> bool:
    """Whether another clue worked, and could work only by the same rule of focus."""
    decisions = clue.case.decisions.values()
    played = {decision.card for decision in decisions if decision.last.is_good_play}
    struck = {decision.card for decision in decisions if decision.last.misplayed}
    return any(
        other is not clue
        and other.move.is_clue
        and (rival := rival_focus(other)) is not None
        and _is_about_chop(other) == _is_about_chop(clue)
        and other.appraisal.purpose is Purpose.PLAY
        and other.appraisal.is_true
        and other.appraisal.focus in played
        and rival not in struck
        and not other.sight.is_among(rival, other.sight.playable)
        for other in decisions
    )


def first_touch(decision: Decision, card: Order) -> Decision | None:
    earlier = decision.case.between(1, decision.turn - 1)
    return next((clue for clue in earlier if card in clue.last.touched), None)
