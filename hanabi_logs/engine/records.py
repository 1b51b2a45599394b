"""The records that kernels share. Tokens are counted in halves, for Clue Starved."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.compiling import record
from hanabi_logs.rules.cards import MAX_IDENTITIES, MAX_SUITS, RANKS_PER_SUIT
from hanabi_logs.rules.options import MAX_HAND_SIZE, MAX_PLAYERS

MAX_DECK = 70
MAX_ROUTES = 5
MAX_CLUE_VALUES = 10  # the colours that suits can own
HALVES = 2  # in one token
NONE = -1  # no card, no seat, or a card that is not seen

# mypy cannot see into numpy records; these aliases say which layout a parameter has.
Book: TypeAlias = Any
Position: TypeAlias = Any
MoveRecord: TypeAlias = Any
Records: TypeAlias = NDArray[Any]
Deck: TypeAlias = NDArray[np.int8]  # identity by order
Sets: TypeAlias = NDArray[np.int64]

# All that a kernel knows of the variant, the options and the table size.
BOOK = record(
    num_players=np.int64,
    hand_size=np.int64,
    deck_size=np.int64,
    num_suits=np.int64,
    num_routes=np.int64,
    stack_size=np.int64,
    score_offset=np.int64,
    starting_player=np.int64,
    lives=np.int64,
    max_half_tokens=np.int64,
    discard_gain=np.int64,  # halves
    finish_gain=np.int64,  # halves, for completing a stack
    all_identities=np.int64,
    color_touch=(np.int64, MAX_CLUE_VALUES),  # [value]; NONE where the variant has no such clue
    rank_touch=(np.int64, MAX_CLUE_VALUES),
    copies=(np.int8, MAX_IDENTITIES),
    suit_of=(np.int8, MAX_IDENTITIES),
    routes=(np.int8, (MAX_SUITS, MAX_ROUTES, RANKS_PER_SUIT)),  # [suit, route, step] -> identity
    empty_color_clues=np.bool_,
    empty_rank_clues=np.bool_,
    clues_inform=np.bool_,  # False where the receiver is not told the clue's value
    alternating_clues=np.bool_,
    distinct_starts=np.bool_,  # Sudoku
    has_reversed_suit=np.bool_,
    discard_at_max_clues=np.bool_,
    deck_plays=np.bool_,
    card_cycle=np.bool_,
    all_or_nothing=np.bool_,
    speedrun=np.bool_,
)

MOVE = record(kind=np.int8, target=np.int8, value=np.int8)

# The table after a turn. It holds public facts only: the identity of no held or undrawn card.
POSITION = record(
    turn=np.int64,
    seat=np.int64,  # to move
    end=np.int64,  # an `End`; UNFINISHED while a move may follow
    half_tokens=np.int64,
    half_clues_lost=np.int64,
    strikes=np.int64,
    next_order=np.int64,  # the top card of the deck
    turns_left=np.int64,  # in the final round; NONE before it
    last_clue_kind=np.int64,
    cards_played=np.int64,
    max_cards=np.int64,  # the most that the stacks can still hold
    played=np.int64,  # sets of identities, from here to `three_left`
    dead=np.int64,
    playable=np.int64,
    needed=np.int64,
    one_left=np.int64,  # at least this many copies are in hands or the deck
    two_left=np.int64,
    three_left=np.int64,
    clue_sets=(np.int64, MAX_DECK),  # [order]
    touched=(np.int8, MAX_DECK),  # [order]; 1 once any clue has touched the card
    hands=(np.int8, (MAX_PLAYERS, MAX_HAND_SIZE)),  # [seat, oldest first] -> order
    hand_sizes=(np.int8, MAX_PLAYERS),
    heights=(np.int8, MAX_SUITS),
    open_routes=(np.int8, MAX_SUITS),  # [suit] -> one bit per route
    # The move that led here.
    mover=np.int8,
    move_kind=np.int8,
    move_target=np.int8,
    move_value=np.int8,
    revealed=np.int8,  # the identity played or discarded
    drawn=np.int8,  # the order drawn
    misplayed=np.bool_,
    touched_places=np.int16,  # one bit per place in the receiver's hand, oldest first
)
