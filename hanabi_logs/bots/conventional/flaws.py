"""What counts against a clue: lies, bad touches, waste, and readings that are easy to miss."""

from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Appraisal, Purpose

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
        turn.sight.is_among(order, belief)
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
    receiver, moved = clue.receiver, clue.moved
    is_stall = clue.purpose is Purpose.STALL
    is_idle = not turn.sight.is_endgame if is_stall else not clue.has_value
    return (
        NO_VALUE * is_idle
        + CHOP_MOVE * bool(moved)
        + MOVED_TRASH * sum(order not in clue.kept for order in moved)
        + LOCKS_HAND * (clue.after.is_locked(receiver) and not turn.mind.is_locked(receiver))
    )


def _subtlety(clue: Appraisal) -> float:
    """The giver cannot see how their own cards bear on others' readings, so plain is safer."""
    if clue.purpose is Purpose.FIX:
        return MUDDLED_FIX * (bool(clue.kept) + (not clue.fixed))
    message, receiver = clue.after.heard, clue.receiver
    if message is None:
        return 0
    asked = clue.meant.asked if clue.meant else []
    seats = [link.seat for link in asked]
    believed = (link for option in message.believed for link in option.connections)
    return (
        OWN_LINK * seats.count(receiver)
        + OWN_BLIND_LINK * any(link.seat == receiver and link.is_blind for link in believed)
        + LINKS_IN_SEVERAL_HANDS * (len(set(seats)) > 1)
        + LAYER * sum(link.is_layer for link in asked)
    )
