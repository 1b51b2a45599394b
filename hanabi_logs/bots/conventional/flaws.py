"""What counts against a clue: lies, bad touches, waste, and readings that are easy to miss."""

from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Appraisal, Sense
from hanabi_logs.conventions.beliefs.promises import Via

MISPLAY = 6.0
MISREADING = 4.0

BAD_TOUCH = 2.5
LATE_BAD_TOUCH = 0.7  # so few cards are needed that the holder will soon know
MAYBE_TWIN = 1.2
LIKELY_TWIN = 1.0  # on top of that
FEW_CANDIDATES = 5

NO_VALUE = 1.0
CHOP_MOVE = 0.7
MOVED_TRASH = 0.3
LOCKS_HAND = 0.5

MUDDLED_FIX = 1.5
OWN_LINK = 0.5
OWN_BLIND_LINK = 1.5
LINKS_IN_SEVERAL_HANDS = 2.0
LAYER = 0.3


def flaws(turn: Turn, clue: Appraisal) -> float:
    return _lies(clue) + _bad_touches(turn, clue) + _waste(turn, clue) + _subtlety(clue)


def _lies(clue: Appraisal) -> float:
    return MISPLAY * len(clue.misplays) + MISREADING * (len(clue.misread) + clue.is_unclear)


def _bad_touches(turn: Turn, clue: Appraisal) -> float:
    """Trash and duplicates, and cards whose twins the giver may be holding, touched."""
    mind = turn.mind
    mine = [mind.inferred[order] for order in turn.hand if order in mind.gotten]
    likely_twins = sum(
        turn.table.is_among(order, belief)
        for order in clue.maybe_mine
        for belief in mine
        if belief.bit_count() <= FEW_CANDIDATES
    )
    return (
        (LATE_BAD_TOUCH if turn.is_late else BAD_TOUCH) * len(clue.bad_touches)
        + MAYBE_TWIN * len(clue.maybe_mine)
        + LIKELY_TWIN * likely_twins
    )


def _waste(turn: Turn, clue: Appraisal) -> float:
    receiver, moved = clue.clue.target, clue.meaning.moved
    is_stall = clue.meaning.sense is Sense.STALL
    is_idle = not turn.table.is_endgame if is_stall else not clue.has_value
    return (
        NO_VALUE * is_idle
        + CHOP_MOVE * bool(moved)
        + MOVED_TRASH * sum(order not in clue.kept for order in moved)
        + LOCKS_HAND * (clue.after.is_locked(receiver) and not turn.mind.is_locked(receiver))
    )


def _subtlety(clue: Appraisal) -> float:
    """The giver cannot see how their own cards bear on others' readings, so plain is safer."""
    if clue.meaning.sense is Sense.FIX:
        return MUDDLED_FIX * (bool(clue.kept) + (not clue.fixed))
    promise = clue.meaning.promise
    if promise is None:
        return 0
    links = promise.meant.links if promise.meant else ()
    asked = [link.seat for link in links if link.via is not Via.PROMISED]
    plays_blind = any(
        link.seat == promise.receiver and link.via is Via.FINESSE
        for reading in promise.believed
        for link in reading.links
    )
    return (
        OWN_LINK * asked.count(promise.receiver)
        + OWN_BLIND_LINK * plays_blind
        + LINKS_IN_SEVERAL_HANDS * (len(set(asked)) > 1)
        + LAYER * sum(link.is_cover for link in links)
    )
