"""A quick upper bound on the cards that can still be played, given the order of the deck.

Stacks are held as *lanes*: one byte a suit, and one bit for each step up the stack. One addition
then finds how far every suit gets with a given set of cards.
"""

from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import bit, count_bits
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.records import MAX_DECK, MAX_ROUTES, NONE, Book, Deck, Position, Records
from hanabi_logs.rules.cards import MAX_IDENTITIES, MAX_SUITS
from hanabi_logs.rules.options import MAX_PLAYERS

LANE_BITS = 8
WHOLE_LANE = 0xFF
FIRST_STEPS = sum(1 << LANE_BITS * suit for suit in range(MAX_SUITS))

Lanes: TypeAlias = Any
LANES = record(
    steps=(np.int64, (MAX_ROUTES, MAX_IDENTITIES)),  # [route, identity] -> the step that it fills
    later=(np.int64, MAX_DECK + 1),  # [order] -> the steps that it or a later card could fill
    # Scratch space, which describes the position last measured.
    reach=(np.int64, MAX_DECK + 1),  # [order] -> the steps that can be built before it is drawn
    held=(np.int64, MAX_PLAYERS),  # [seat] -> the steps that its cards could fill
)


@kernel
def lay_lanes(books: Records, deck: Deck, all_lanes: Records) -> None:
    """Fill a zeroed record for this deck."""
    book, lanes = books[0], all_lanes[0]
    for suit in range(book.num_suits):
        for route in range(book.num_routes):
            for step in range(book.stack_size):
                lanes.steps[route, book.routes[suit, route, step]] = bit(LANE_BITS * suit + step)
    for order in range(book.deck_size - 1, -1, -1):
        lanes.later[order] = lanes.later[order + 1]
        for route in range(book.num_routes):
            lanes.later[order] |= lanes.steps[route, deck[order]]


@kernel
def most_cards(book: Book, position: Position, deck: Deck, lanes: Lanes) -> int:
    """No line of play puts more cards on the stacks than this."""
    built = 0
    for suit in range(book.num_suits):
        built |= (bit(position.heights[suit]) - 1) << LANE_BITS * suit
    _measure_reach(book, position, deck, lanes, built)
    final = lanes.reach[book.deck_size]
    if book.all_or_nothing:
        return min(int(position.max_cards), _by_hand_space(book, position, lanes, final))
    final, most = _by_last_round(book, position, lanes, built)
    most = min(most, position.max_cards, _by_hand_space(book, position, lanes, final))
    return min(most, _by_draw_order(book, position, lanes))


@kernel
def _measure_reach(book: Book, position: Position, deck: Deck, lanes: Lanes, built: int) -> None:
    for order in range(position.next_order, book.deck_size + 1):
        lanes.reach[order] = 0
    for seat in range(book.num_players):
        lanes.held[seat] = 0
    for route in range(book.num_routes):
        open_lanes = 0
        for suit in range(book.num_suits):
            if position.open_routes[suit] & bit(route):
                open_lanes |= WHOLE_LANE << LANE_BITS * suit
        have = built
        for seat in range(book.num_players):
            held = 0
            for place in range(position.hand_sizes[seat]):
                held |= lanes.steps[route, deck[position.hands[seat, place]]]
            lanes.held[seat] |= held & open_lanes
            have |= held
        for order in range(position.next_order, book.deck_size + 1):
            lanes.reach[order] |= have & ~(have + FIRST_STEPS) & open_lanes
            if order < book.deck_size:
                have |= lanes.steps[route, deck[order]]


@kernel
def _by_draw_order(book: Book, position: Position, lanes: Lanes) -> int:
    """What cannot be played before a card is drawn must fit in the plays left after it."""
    plays_left = book.deck_size - position.next_order + book.num_players
    most: int = position.cards_played + plays_left
    for order in range(position.next_order, book.deck_size - book.deck_plays):
        plays_left -= 1
        most = min(most, count_bits(lanes.reach[order]) + plays_left)
    return most


@kernel
def _by_hand_space(book: Book, position: Position, lanes: Lanes, final: int) -> int:
    """Last copies that cannot be played yet must fit in the hands, beside the card drawn."""
    room = book.num_players * book.hand_size - 1
    most_waiting = room
    for order in range(position.next_order, book.deck_size - book.deck_plays):
        waiting = final & ~lanes.reach[order] & ~lanes.later[order]
        most_waiting = max(most_waiting, count_bits(waiting))
    return int(count_bits(final) - (most_waiting - room))


@kernel
def _by_last_round(book: Book, position: Position, lanes: Lanes, built: int) -> tuple[int, int]:
    """A stack grows by one step a draw at most, and after that by one step for each seat in turn.

    Returns the steps that can be built in time, and how many of them at once.
    """
    early = built
    for order in range(position.next_order, book.deck_size):
        from_deck = book.deck_plays and order == book.deck_size - 1
        early |= (early << 1 | FIRST_STEPS) & lanes.reach[order + from_deck]
    begun = position.turns_left != NONE
    turns = position.turns_left if begun else book.num_players
    last_card = (
        lanes.reach[book.deck_size] & ~lanes.reach[max(position.next_order, book.deck_size - 1)]
    )
    in_deck = lanes.later[position.next_order]
    final, most = 0, 0
    for first in range(1 if begun else book.num_players):
        steps, plays, seat = early, 0, position.seat + first
        for turn in range(turns):
            seat -= book.num_players if seat >= book.num_players else 0
            within = lanes.reach[book.deck_size] & (lanes.held[seat] | in_deck)
            if turn < turns - 1 and not book.deck_plays:  # whoever draws the last card moves last
                within &= ~last_card
            playable = (steps << 1 | FIRST_STEPS) & within & ~early
            steps |= playable
            plays += playable != 0
            seat += 1
        final |= steps
        most = max(most, min(count_bits(steps), count_bits(early) + plays))
    return final, most
