"""What counts against a clue: lies, bad touches, waste, and readings that are easy to miss."""

from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Appraisal, Purpose
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.interpretation import Connection, Precedence, Via
from hanabi_logs.conventions.model.mind import Mind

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

WRONG_NAME = 1.5  # the card plays, but its holder draws wrong conclusions until then
LAST_RESORT = 3.0
VAGUE_LINK = 1.5
MAYBE_FINESSED = 3.0
MAYBE_LOADED = 3.5


def flaws(turn: Turn, clue: Appraisal) -> float:
    faults = _lies(clue) + _bad_touches(turn, clue) + _waste(turn, clue)
    return faults + _subtlety(clue) + _unshared(turn, clue)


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


def _unshared(turn: Turn, clue: Appraisal) -> float:
    """What the clue's meaning rests on, and teammates who see the giver's hand may not grant."""
    mind, sight, meant = turn.mind, clue.after.sight, clue.meant
    if meant is None or clue.focus is None or sight.last is None:
        return 0
    options = (o for m in mind.messages if m.receiver == mind.seat for o in m.believed)
    awaited = {order for option in options for order in option.blind_plays} - mind.gotten
    queued = (link for link in meant.connections if link.via is Via.QUEUED)
    is_misnamed = sight.is_among(clue.focus, ~clue.after.inferred[clue.focus]) and not meant.asked
    return (
        WRONG_NAME * (is_misnamed and clue.is_true)
        + LAST_RESORT * (meant.precedence is Precedence.FALLBACK and bool(meant.identities))
        + VAGUE_LINK * any(not _is_clear(mind, link) for link in queued)
        + MAYBE_FINESSED * bool(awaited.intersection(sight.last.touched))
        + MAYBE_LOADED * _may_look_loaded(turn, clue, awaited)
    )


def _is_clear(mind: Mind, link: Connection) -> bool:
    """Whether a card's holder is known to be going to play it, whatever the giver holds."""
    is_known = within(mind.inferred[link.order], link.identities | mind.sight.playable)
    return is_known or mind.is_play_clued(link.order)


def _may_look_loaded(turn: Turn, clue: Appraisal, awaited: set[Order]) -> bool:
    """Whether a save may be taken for a play clue, as its receiver has a card that plays."""
    if clue.purpose is not Purpose.SAVE or "always_loaded" not in turn.mind.rules:
        return False
    gotten = (turn.mind.gotten | awaited).intersection(turn.sight.hands[clue.receiver])
    return any(turn.sight.is_among(order, turn.sight.playable) for order in gotten)
