"""From a false belief back to the move that caused it."""

from hanabi_logs.conventions.beliefs.promises import Via
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.bad_clues import rule_on_bad_touch, rule_on_misleading_clue
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.neglect import asking_clue, rule_on_passed_link
from hanabi_logs.rules import set_of


def cause_of_belief(turn: Turn, order: int) -> Ruling | None:
    """The ruling on whatever made the mover wrong about this card of theirs, if we can tell."""
    clue = asking_clue(turn, order)
    if clue and not clue.appraisal.is_true:
        return rule_on_misleading_clue(clue)
    return (clue and _broken_chain(clue, turn)) or _earlier_clue(turn, order)


def recent_false_clue(turn: Turn) -> Turn | None:
    """The latest clue of this round that had no true reading, and may have led to the play."""
    table, order = turn.table, turn.move.target
    untouched = turn.untouched(turn.seat)
    for clue in reversed(turn.round_before):
        if not clue.event.touched or clue.appraisal.is_true:
            continue
        focus = clue.appraisal.meaning.focus
        card = None if focus is None else table.cards[focus]
        links = 0 if card is None else set_of(table.ladders.below[card])
        may_be_prompted = order in table.touched and table.possible[order] & links & table.playable
        if order == focus or order in untouched[-1:] or may_be_prompted:
            return clue
    return None


def _broken_chain(clue: Turn, turn: Turn) -> Ruling | None:
    """A sound clue went wrong: a link was not played, or the giver was wrong about their own."""
    hearing, promise = clue.hearing, clue.appraisal.meaning.promise
    if promise is None or promise.meant is None:
        return None
    for link in promise.meant.links:
        if link.seat == clue.seat and hearing.cards[link.order] != link.identity:
            return cause_of_belief(clue, link.order)
    for later in hearing.between(clue.number + 1, turn.number - 1):
        table = later.table
        for link in promise.meant.links:
            if link.seat != later.seat or link.order not in table.possible:
                continue
            if later.move.target == link.order and not later.move.is_clue:
                if not later.is_good_play and later.number in hearing.rulings:
                    return hearing.rulings[later.number]
                break
            if link.via is not Via.PROMISED and table.playable >> link.identity & 1:
                if _dropped_truth(later, turn, promise.focus):
                    return rule_on_passed_link(later, link.order, clue)
                break
    return None


def _dropped_truth(passed: Turn, turn: Turn, focus: int) -> bool:
    """Whether this pass is what changed the mind of the player who later went wrong."""
    minds = turn.hearing.minds[turn.seat]
    before, after = minds[passed.number - 1], minds[passed.number]
    return before.inferred.get(focus) != after.inferred.get(focus) or before.links != after.links


def _earlier_clue(turn: Turn, order: int) -> Ruling | None:
    """The last clue that misled the holder, or that got this card or its twin when it was spare."""
    hearing = turn.hearing
    for clue in reversed(hearing.between(1, turn.number - 1)):
        if not clue.move.is_clue or order not in clue.table.possible:
            continue
        if (spare := _spare_copy(clue, order)) is not None:
            return rule_on_bad_touch(clue, spare)
        was_right = hearing.is_among(order, clue.before.inferred[order])
        if was_right and order in (*clue.appraisal.misread, *clue.appraisal.misplays):
            return rule_on_misleading_clue(clue)
    return None


def _spare_copy(clue: Turn, order: int) -> int | None:
    """This card or its twin, if the clue got it although it was trash or gotten already."""
    cards, before = clue.hearing.cards, clue.before
    is_needed = clue.hearing.is_among(order, clue.table.needed)
    held = [o for o in clue.table.possible if cards[o] == cards[order] and o in clue.after.gotten]
    new = [o for o in held if o not in before.gotten]
    if order not in held or not new:
        return None
    if order in new and not is_needed:
        return order
    if not is_needed or len(held) < 2:
        return None
    return next((o for o in new if o in clue.appraisal.bad_touches), new[0])
