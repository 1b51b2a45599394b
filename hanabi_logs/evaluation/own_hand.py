"""What a player has reason to think of their own cards, beyond clues, counting and conventions.

A card that teammates have left alone is seldom playable, and a chop seldom a last copy. How seldom
is counted in the training games, for each situation of a card and each kind of identity.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.bits import bit
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import HALVES, NONE, Book, Deck, Position, Records
from hanabi_logs.evaluation.notes import FIRST_DUE, GOTTEN, MOVED, Notes
from hanabi_logs.evaluation.reach import ENDGAME_DECK
from hanabi_logs.evaluation.survey import cards_in_deck, chop_of
from hanabi_logs.rules import MoveKind


class Sort(IntEnum):
    """What an identity is to the team."""

    TRASH = 0
    TWIN_GOTTEN = 1
    TWIN_IN_SIGHT = 2
    SPARE = 3
    SECOND_OF_STACK = 4
    PLAYABLE = 5
    TOP_OF_STACK = 6
    LAST_COPY = 7
    PLAYABLE_LAST_COPY = 8


class Standing(IntEnum):
    GOTTEN = 0
    MOVED = 1
    CHOP = 2
    JUST_DRAWN = 3
    OTHER = 4


class Round(IntEnum):
    """What the teammates did since the player's last turn."""

    HAD_NO_TOKEN = 0
    WERE_BUSY = 1
    DISCARDED_WITH_A_TOKEN = 2


# A card's situation: its standing, the round, whether its holder has a play, whether it is late,
# and whether there is only one teammate.
SITUATIONS = (len(Standing), len(Round), 2, 2, 2)


@kernel
def find_situations(
    book: Book, recent: Records, notes: Notes, situations: NDArray[np.int64]
) -> None:
    """Fill [place, part of the situation]. `recent` runs from the mover's last move to now."""
    position = recent[-1]
    seat, round_, has_play = position.seat, _round(recent), False
    chop = chop_of(position, notes, seat, 0)
    for place in range(position.hand_sizes[seat]):
        has_play |= notes.marks[position.hands[seat, place]] & FIRST_DUE != 0
    is_late, is_pair = cards_in_deck(book, position) < ENDGAME_DECK, book.num_players == 2
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        standing = _standing(notes.marks[order], order == chop, order == recent[0].drawn)
        for part, value in enumerate((standing, round_, int(has_play), int(is_late), int(is_pair))):
            situations[place, part] = value


@kernel
def _round(recent: Records) -> int:
    round_ = Round.HAD_NO_TOKEN.value
    for turn in range(1, len(recent)):
        if recent[turn - 1].half_tokens >= HALVES:
            is_idle = recent[turn].move_kind == MoveKind.DISCARD
            round_ = max(
                round_, (Round.DISCARDED_WITH_A_TOKEN if is_idle else Round.WERE_BUSY).value
            )
    return round_


@kernel
def _standing(marks: int, is_chop: bool, is_just_drawn: bool) -> int:
    if marks & (GOTTEN | MOVED):
        return Standing.GOTTEN.value if marks & GOTTEN else Standing.MOVED.value
    if is_chop:
        return Standing.CHOP.value
    return Standing.JUST_DRAWN.value if is_just_drawn else Standing.OTHER.value


@kernel
def find_sorts(
    book: Book, position: Position, seen: Deck, notes: Notes, sorts: NDArray[np.int64]
) -> None:
    """Fill [identity], from the mover's seat."""
    in_sight = claimed = 0
    for seat in range(book.num_players):
        for place in range(position.hand_sizes[seat] if seat != position.seat else 0):
            order = position.hands[seat, place]
            card = bit(seen[order]) if seen[order] != NONE else 0
            in_sight |= card
            claimed |= card if notes.marks[order] & GOTTEN else 0
    for suit in range(book.num_suits):
        for step in range(book.stack_size):
            identity = book.routes[suit, 0, step]
            sorts[identity] = _sort(book, position, bit(identity), step, in_sight, claimed).value


@kernel
def _sort(
    book: Book, position: Position, card: int, step: int, in_sight: int, claimed: int
) -> Sort:
    if not card & position.needed:
        return Sort.TRASH
    if card & in_sight:
        return Sort.TWIN_GOTTEN if card & claimed else Sort.TWIN_IN_SIGHT
    is_last = not card & position.two_left
    if card & position.playable:
        return Sort.PLAYABLE_LAST_COPY if is_last else Sort.PLAYABLE
    if is_last:
        return Sort.TOP_OF_STACK if step + 1 == book.stack_size else Sort.LAST_COPY
    return Sort.SECOND_OF_STACK if step == 1 else Sort.SPARE
