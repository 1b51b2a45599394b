"""What one game leaves in doubt about a team that did not name its conventions."""

from hanabi_logs.conventions.beliefs.appraisal import Appraisal, appraise
from hanabi_logs.conventions.beliefs.promises import Sense
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.profiles import WIDEST

MAYBE_HIGHER = "It may be a convention that this profile does not read."


def at_widest(clue: Turn) -> Appraisal:
    """The clue as a team that knows more conventions would read it."""
    return appraise(clue.before.under(WIDEST), clue.move)


def fits_higher(clue: Turn) -> bool:
    appraisal = at_widest(clue)
    return appraisal.is_true and appraisal.has_value


def looks_higher(clue: Turn) -> bool:
    """Whether a blind play that we cannot explain came off within a round, before any strike."""
    hearing, promise = clue.hearing, clue.appraisal.meaning.promise
    asked = promise.meant.blind_plays if promise and promise.meant else ()
    explained = {*clue.before.finessed, *asked}
    for later in hearing.between(clue.number + 1, clue.number + len(hearing.players) - 1):
        if later.event.misplayed:
            break
        if later.is_good_play and later.move.target not in explained | later.table.touched:
            return True
    return False


def focus_dispute(clue: Turn, other: int) -> str | None:
    """Why `other` may have been the focus for this team; None if it cannot have been.

    Where giver and receiver went by different cards, blaming either would take the team's side
    for it. Only its other clues can show which side that is.
    """
    if not clue.hearing.is_guess or other == clue.appraisal.meaning.focus:
        return None
    receiver = clue.move.target
    if other == clue.untouched(receiver)[0] != clue.before.chop(receiver):
        return "The two may not have agreed on which card was the chop."
    if other != rival_focus(clue) or _is_focus_rule_shown(clue):
        return None
    return (
        "One of the two went by the chop and the other by the newest card, and no other clue in "
        "this game shows which the team had agreed on."
    )


def rival_focus(clue: Turn) -> int | None:
    """Where a clue touches the chop and a newer card: the one of the two that is not its focus."""
    chop, focus = clue.before.chop(clue.move.target), clue.appraisal.meaning.focus
    new = [order for order in clue.event.touched if order not in clue.before.gotten]
    if chop not in new or chop == new[-1]:
        return None
    return new[-1] if focus == chop else chop


def _is_focus_rule_shown(clue: Turn) -> bool:
    """Whether another clue worked, and could work only by the same rule of focus."""
    turns = clue.hearing.turns.values()
    played = {turn.move.target for turn in turns if turn.is_good_play}
    struck = {turn.move.target for turn in turns if turn.event.misplayed}
    return any(
        other is not clue
        and other.move.is_clue
        and (rival := rival_focus(other)) is not None
        and other.is_about_chop == clue.is_about_chop
        and other.appraisal.meaning.sense is Sense.PLAY
        and other.appraisal.is_true
        and other.appraisal.meaning.focus in played
        and rival not in struck
        and not other.table.is_among(rival, other.table.playable)
        for other in turns
    )


def was_clued_oddly(turn: Turn, order: int) -> bool:
    """Whether the first clue on a card has no true reading, so may not have meant "keep it"."""
    earlier = turn.hearing.between(1, turn.number - 1)
    first = next(clue for clue in earlier if order in clue.event.touched)
    return turn.hearing.is_guess and not first.appraisal.is_true
