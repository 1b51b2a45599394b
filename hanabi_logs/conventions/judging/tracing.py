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
    """A clue since the mover's last turn that had no true reading, and may have led to a play."""
    hearing, table, order = turn.hearing, turn.table, turn.move.target
    untouched = [o for o in table.hands[turn.seat] if o not in table.touched]
    for clue in hearing.between(turn.number - len(hearing.players) + 1, turn.number - 1):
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
    """The last clue that misled the holder, or that touched this card or its twin badly."""
    hearing = turn.hearing
    card = hearing.cards[order]
    for clue in reversed(hearing.between(1, turn.number - 1)):
        if not clue.move.is_clue or order not in clue.table.possible:
            continue
        appraisal = clue.appraisal
        for touched in clue.event.touched:
            is_doubtful = touched in appraisal.bad_touches or (
                touched in appraisal.maybe_mine and _holds_twin(clue, touched)
            )
            is_related = touched == order or order in clue.table.touched
            if is_doubtful and is_related and hearing.cards[touched] == card:
                return rule_on_bad_touch(clue, touched)
        was_right = hearing.is_among(order, clue.before.inferred[order])
        if twin := _finessed_twin(clue, order):
            return rule_on_bad_touch(clue, twin[0])
        if was_right and order in (*appraisal.misread, *appraisal.misplays):
            return rule_on_misleading_clue(clue)
    return None


def _finessed_twin(clue: Turn, order: int) -> list[int]:
    """The copies of the giver's own touched card that their clue asked to be played blind."""
    if order not in clue.table.hands[clue.seat] or order not in clue.table.touched:
        return []
    cards = clue.hearing.cards
    return [o for o in clue.after.finessed - clue.before.finessed if cards[o] == cards[order]]


def _holds_twin(clue: Turn, order: int) -> bool:
    cards = clue.hearing.cards
    held = clue.table.touched.intersection(clue.table.hands[clue.seat])
    return any(cards[own] == cards[order] for own in held)
