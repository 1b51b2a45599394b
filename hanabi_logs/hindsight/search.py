"""Depth-first search for a line that ends the game with at least so many cards played."""

from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import bit
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import NONE, Book, Deck, MoveRecord, Position, Records, Sets
from hanabi_logs.engine.step import make_move
from hanabi_logs.hindsight.ceiling import Lanes, most_cards
from hanabi_logs.hindsight.choices import (
    COLOR_CLUE,
    DISCARD,
    Choices,
    held_by,
    list_choices,
    must_strike_to_draw,
    shake,
)
from hanabi_logs.hindsight.lines import choose_clue, final_cards

_MIXER = 0x278DDE6E5FD29F05  # 2^62 over the golden ratio, made odd
_KEY_BITS = (1 << 62) - 1
_PATIENCE = 200  # nodes before the first restart
_MORE_PATIENCE = 20  # added at each one


class Result(IntEnum):
    REACHED = 0
    IMPOSSIBLE = 1
    OUT_OF_BUDGET = 2
    UNCLEAR = 3  # the loose game reaches the target, but not by a line that settles the matter


Query: TypeAlias = Any
QUERY = record(
    target=np.int64,  # cards
    lost_cards=np.int64,
    loose=np.bool_,
    nodes=np.int64,  # left to spend
    restarts=np.int64,
    length=np.int64,  # of the line found
    cards=np.int64,  # that it scores
)

# A position from which `target` cards are out of reach, with this many strikes or more.
DEAD_END = record(key=np.int64, target=np.int8, strikes=np.int8)


@kernel
def fill_ceilings(
    books: Records, deck: Deck, lanes: Records, positions: Records, lost_cards: int, most: Sets
) -> None:
    """For each position, a score in cards that no line beats."""
    for index in range(len(positions)):
        if is_over(books[0], positions[index], deck):
            most[index] = final_cards(books[0], positions[index], lost_cards)
        else:
            most[index] = max(most_cards(books[0], positions[index], deck, lanes[0]), lost_cards)


@kernel
def branch(books: Records, deck: Deck, moves: Records, positions: Records) -> None:
    """Make one move in each position."""
    for index in range(len(moves)):
        make_move(books[0], positions[index], deck, moves[index])


@kernel
def search(
    books: Records,
    deck: Deck,
    all_lanes: Records,
    queries: Records,
    positions: Records,
    choices: Records,
    moves: Records,
    dead_ends: Records,
) -> int:
    """Search from `positions[0]`. Returns a `Result`; the line found is left in `moves`.

    One poor early move can swallow the whole budget, so the search often starts again with its
    moves in a slightly different order. `dead_ends` keeps what it has proved.
    """
    book, lanes, query = books[0], all_lanes[0], queries[0]
    depth, arrived, patience = 0, True, _PATIENCE
    while depth >= 0:
        if arrived and patience == 0:
            query.restarts += 1
            depth, patience = 0, _PATIENCE + _MORE_PATIENCE * query.restarts
        position, options = positions[depth], choices[depth]
        if arrived:
            if query.nodes == 0:
                return Result.OUT_OF_BUDGET.value
            query.nodes, patience = query.nodes - 1, patience - 1
            options.count, options.key = 0, 0
            if not is_over(book, position, deck):
                _expand(book, position, deck, lanes, query, options, dead_ends)
            elif final_cards(book, position, query.lost_cards) >= query.target:
                query.length, query.cards = depth, final_cards(book, position, query.lost_cards)
                return Result.REACHED.value
        arrived = _next_move(book, position, deck, query.loose, options, moves[depth])
        if arrived:
            positions[depth + 1] = position
            _step(book, positions[depth + 1], deck, moves[depth])
            depth += 1
        elif query.loose and position.cards_played >= query.target:
            return Result.UNCLEAR.value
        else:
            if options.key:
                entry = dead_ends[options.key & len(dead_ends) - 1]
                entry.key, entry.target, entry.strikes = options.key, query.target, position.strikes
            depth -= 1
    return Result.IMPOSSIBLE.value


@kernel
def _expand(
    book: Book,
    position: Position,
    deck: Deck,
    lanes: Lanes,
    query: Query,
    options: Choices,
    dead_ends: Records,
) -> None:
    """List the moves, unless the position is known to fall short."""
    key = _key(book, position, deck, query.loose)
    entry = dead_ends[key & len(dead_ends) - 1]
    if entry.key == key and entry.target <= query.target and entry.strikes <= position.strikes:
        return
    if max(most_cards(book, position, deck, lanes), query.lost_cards) >= query.target:
        options.key = key
        list_choices(book, position, deck, query.target, query.loose, options)
        if query.restarts:
            shake(options, _mix(key + query.nodes))


@kernel
def _next_move(
    book: Book, position: Position, deck: Deck, loose: bool, options: Choices, move: MoveRecord
) -> bool:
    while options.count:
        options.count -= 1
        kind = options.kinds[options.count]
        move.kind, move.target, move.value = kind, options.orders[options.count], 0
        if kind < COLOR_CLUE:
            return True
        move.target = position.seat
        if loose or choose_clue(book, position, deck, move, bit(kind)):
            return True
    return False


@kernel
def _step(book: Book, position: Position, deck: Deck, move: MoveRecord) -> None:
    from_hand = move.target != position.next_order
    if move.kind == DISCARD and from_hand and must_strike_to_draw(book, position):
        position.strikes += 1
    make_move(book, position, deck, move)


@kernel
def _key(book: Book, position: Position, deck: Deck, loose: bool) -> int:
    """A hash of all that bears on the score. In the loose game, spare cards are all alike."""
    key = position.next_order << 8 | position.half_tokens
    key = (key << 8 | position.seat) << 8 | position.turns_left - NONE
    if not loose:
        key = (key << 8 | position.strikes + 1) << 8 | position.last_clue_kind - NONE
    key = _mix(_mix(key) ^ position.played)
    routes = 0
    for suit in range(book.num_suits):
        routes = routes << 8 | int(position.open_routes[suit])
    key = _mix(key ^ routes)
    for seat in range(book.num_players):
        size = int(position.hand_sizes[seat])
        hand = (held_by(position, deck, seat) & position.needed) << 8 | size
        for place in range(0 if loose else size):
            hand = hand + _mix(_mix(bit(deck[position.hands[seat, place]]))) & _KEY_BITS
        key = _mix(key ^ hand)
    return int(key)


@kernel
def _mix(value: int) -> int:
    """Scramble the low 62 bits. The mask gives the same result compiled and uncompiled."""
    product = int(value) * _MIXER & _KEY_BITS
    return product ^ product >> 31
