"""What the habitual players remember, and what the one to move makes of the table."""

from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import count_bits, lowest
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.knowledge import fill_holder_sets, unseen_copies
from hanabi_logs.engine.records import MAX_DECK, NONE, Book, Deck, Position, Records
from hanabi_logs.evaluation.habit_records import SeatHabits
from hanabi_logs.rules import MoveKind
from hanabi_logs.rules.options import MAX_HAND_SIZE

Memory: TypeAlias = Any
MEMORY = record(
    told=(np.int64, MAX_DECK),  # [order] -> what was playable at its last one-card clue; or 0
    # Worked out afresh on each turn, from the mover's seat.
    seen=(np.int8, MAX_DECK),  # [order] -> identity
    possible=(np.int64, MAX_DECK),  # [order] -> what clues and counting tell its holder
    hand_sets=(np.int64, MAX_HAND_SIZE),
)


@kernel
def look_around(book: Book, position: Position, deck: Deck, memory: Memory) -> None:
    for seat in range(book.num_players):
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            memory.seen[order] = NONE if seat == position.seat else deck[order]
    for seat in range(book.num_players):
        fill_holder_sets(book, position, memory.seen, seat, memory.hand_sets)
        for place in range(position.hand_sizes[seat]):
            memory.possible[position.hands[seat, place]] = memory.hand_sets[place]


@kernel
def remember(position: Position, habits: Records, memory: Memory) -> None:
    """Take in the move that led to `position`. A card that its holder has not played is untold."""
    seat, places = position.mover, position.touched_places
    if position.move_kind >= MoveKind.COLOR_CLUE and count_bits(places) == 1:
        order = position.hands[position.move_target, lowest(places)]
        if position.clue_sets[order] & position.playable:
            memory.told[order] = position.playable
    elif position.move_kind == MoveKind.DISCARD and not habits[seat].plays_on_clue:
        for place in range(position.hand_sizes[seat]):
            memory.told[position.hands[seat, place]] = 0


@kernel
def belief(memory: Memory, order: int, takes_as_play: bool) -> int:
    """What a card's holder takes it for."""
    possible = memory.possible[order]
    return int(possible & memory.told[order] * takes_as_play or possible)


@kernel
def chance(book: Book, position: Position, memory: Memory, order: int, members: int) -> float:
    """That a card of the mover's is one of these, by counting."""
    some = every = 0
    for copies in unseen_copies(book, position, memory.seen, position.seat):
        some += count_bits(copies & memory.possible[order] & members)
        every += count_bits(copies & memory.possible[order])
    return some / max(1, every)


@kernel
def last_copies(position: Position) -> int:
    return int(position.needed & ~position.two_left)


@kernel
def is_at_risk(position: Position, habits: SeatHabits, seat: int, order: int) -> bool:
    """Whether an unmarked card may be the next that its holder discards."""
    for place in range(position.hand_sizes[seat]):
        other = position.hands[seat, place]
        goes_first = habits.discards_oldest and other < order
        goes_first |= habits.discards_newest and other > order
        if goes_first and not position.touched[other]:
            return False
    return not position.touched[order]
