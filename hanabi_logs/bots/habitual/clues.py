"""The clue that a habitual player likes best. They take it that others read clues as they do."""

import numpy as np

from hanabi_logs.bots.habitual.memory import Memory, belief, is_at_risk, last_copies
from hanabi_logs.engine.bits import bit, is_within
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import (
    HALVES,
    MAX_CLUE_VALUES,
    NONE,
    Book,
    MoveRecord,
    Position,
    Records,
)
from hanabi_logs.rules import MoveKind

NO_CLUE = -100.0
# What a clue is worth for each card, where getting it played is 1.
_PLAYABLE_NARROWED = 0.5
_WARNING = 1.1  # of the card that its holder will discard next
_EARLY_WARNING = 0.45  # to one who discards any card
_NEWS = 0.55  # of a useful card, to one whose clues never mean "play it"
_TRASH_SHOWN = 0.3
_TRASH_MARKED = -0.1
_FALSE_CALL = -2.0
_WHIM = 0.3  # the most that chance adds to a clue's worth
# So that they score as beginners do, some clues are given with hardly a thought.
_HASTE = 0.15
_WHIM_IN_HASTE = 3.0


@kernel
def best_clue(
    book: Book,
    position: Position,
    habits: Records,
    memory: Memory,
    rng: np.random.Generator,
    move: MoveRecord,
) -> float:
    """Write it into `move`, and return its worth; `NO_CLUE` if none is legal."""
    best, whim = NO_CLUE, _WHIM_IN_HASTE if rng.random() < _HASTE else _WHIM
    for steps in range(1, book.num_players if position.half_tokens >= HALVES else 0):
        seat = (position.seat + steps) % book.num_players
        for kind in (MoveKind.COLOR_CLUE.value, MoveKind.RANK_CLUE.value):
            touches = book.color_touch if kind == MoveKind.COLOR_CLUE else book.rank_touch
            for value in range(MAX_CLUE_VALUES):
                if touches[value] != NONE and _count(position, memory, seat, touches[value]):
                    worth = _worth(position, habits, memory, seat, touches[value])
                    worth += whim * rng.random()
                    if worth > best:
                        best, move.kind, move.target, move.value = worth, kind, seat, value
    return best


@kernel
def _count(position: Position, memory: Memory, seat: int, touch: int) -> int:
    count = 0
    for place in range(position.hand_sizes[seat]):
        card = memory.seen[position.hands[seat, place]]
        count += card != NONE and touch & bit(card) != 0
    return count


@kernel
def _worth(position: Position, habits: Records, memory: Memory, seat: int, touch: int) -> float:
    giver, worth = habits[position.seat], 0.0
    is_call = giver.means_play and _count(position, memory, seat, touch) == 1
    wanted = position.playable & ~_on_their_way(position, memory, giver.means_play)
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        card, was = bit(memory.seen[order]), memory.possible[order]
        is_touched = card & touch != 0
        now = was & (touch if is_touched else ~touch)
        if card & wanted and (is_within(now, position.playable) or (is_touched and is_call)):
            worth, wanted = worth + 1, wanted & ~card
        elif is_touched and is_call and now & position.playable:
            worth += _FALSE_CALL
        elif was & position.needed and not now & position.needed:
            worth += _TRASH_SHOWN
        elif is_touched and now != was:
            worth += _of_telling(position, habits, seat, order, card, wanted)
    return worth


@kernel
def _of_telling(
    position: Position, habits: Records, seat: int, order: int, card: int, wanted: int
) -> float:
    """For a card of which a clue tells something, but not what to do with it."""
    giver, holder = habits[position.seat], habits[seat]
    if card & wanted:
        return _PLAYABLE_NARROWED
    if not card & position.needed:
        return _TRASH_MARKED
    if card & last_copies(position):
        worth = _WARNING if holder.discards_oldest or holder.discards_newest else _EARLY_WARNING
        return worth * (giver.warns and is_at_risk(position, holder, seat, order))
    return _NEWS * (not giver.means_play and not position.touched[order])


@kernel
def _on_their_way(position: Position, memory: Memory, takes_as_play: bool) -> int:
    """The cards that the mover expects teammates to play."""
    members = 0
    for seat in range(len(position.hand_sizes)):
        for place in range(position.hand_sizes[seat] if seat != position.seat else 0):
            order = position.hands[seat, place]
            if is_within(belief(memory, order, takes_as_play), position.playable):
                members |= bit(memory.seen[order])
    return members
