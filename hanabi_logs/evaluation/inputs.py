"""The network's inputs. None names a suit or a variant, and seats count from the next to move."""

from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.compiling import record
from hanabi_logs.evaluation.habit_records import NUM_HABITS
from hanabi_logs.evaluation.race import NUM_DRAWS
from hanabi_logs.rules.cards import RANKS_PER_SUIT
from hanabi_logs.rules.options import MAX_PLAYERS


class Place(IntEnum):
    """Where the best-placed copy of a needed card is."""

    QUEUED = 0
    GOTTEN = 1
    IN_HAND = 2
    IN_DECK = 3


class Copies(IntEnum):
    LAST = 0
    ALL_HELD = 1
    SPARE_IN_DECK = 2


class Stake(IntEnum):
    """What the team would lose with a card."""

    TRASH = 0
    TWIN_GOTTEN = 1
    TWIN_HELD = 2
    SPARE_PLAYABLE = 3
    SPARE_HIGH = 4  # two points or fewer rest on it
    SPARE_MIDDLE = 5
    SPARE_LOW = 6
    LAST_OF_ONE_POINT = 7
    LAST_OF_TWO = 8
    LAST_OF_MORE = 9


class Next(IntEnum):
    """What a seat will do if nobody tells it more."""

    PLAY = 0
    MISPLAY = 1
    DISCARD_TRASH = 2
    DISCARD_CHOP = 3
    LOCKED = 4


def _levels(*counts: int) -> tuple[type[np.float32], tuple[int, ...]]:
    return np.float32, counts


def _by_seat(*counts: int) -> tuple[type[np.float32], tuple[int, ...]]:
    return _levels(MAX_PLAYERS, *counts)


_NUMBER = np.float32

# In these, one level is set. The last stands for itself and all above.
ORDERED = {
    "players": _levels(MAX_PLAYERS + 1),
    "tokens": _levels(9),
    "lives": _levels(4),
    "deck": _levels(28),  # card by card up to 16, and then in threes
    "pace": _levels(15),  # from -1
    "turns_left": _levels(MAX_PLAYERS + 1),  # 0 before the final round
    "to_play": _levels(20),
    "to_get": _levels(16),  # needed cards that are not gotten
    "to_draw": _levels(12),  # needed cards that nobody holds
    "spare_clues": _levels(14),  # those still to be had, less the cards to get; from -8
    "queue": _levels(7),
    "idle_seats": _levels(MAX_PLAYERS),  # those that hold no needed card
    "heaviest_load": _levels(6),  # the most cards that one seat alone holds
    "tokens_after_round": _levels(4),
}

Inputs: TypeAlias = Any
INPUTS = record(
    **ORDERED,
    shortfall=_levels(NUM_DRAWS, 4),
    # The team, and what its clues can do.
    has_finesses=_NUMBER,
    slips=_NUMBER,
    is_early_game=_NUMBER,
    discard_refund=_NUMBER,
    hand_size=_NUMBER,
    num_suits=_NUMBER,
    hard_to_touch=_NUMBER,  # needed cards that fewer than two clues touch
    easy_to_touch=_NUMBER,  # more than two
    # Counts of the needed cards.
    by_points=_levels(len(Place), len(Copies), RANKS_PER_SUIT),
    by_distance=_levels(len(Place), 4, 3),  # steps from playable; those below that nobody holds
    # The move that led here.
    was_clue=_NUMBER,
    was_discard=_NUMBER,
    was_misplay=_NUMBER,
    was_unasked_play=_NUMBER,
    was_odd_discard=_NUMBER,
    put_off_play=_NUMBER,
    put_off_blind_play=_NUMBER,
    was_unclear=_NUMBER,
    was_stall=_NUMBER,
    was_last_resort=_NUMBER,
    links=_NUMBER,
    receivers_links=_NUMBER,
    layers=_NUMBER,
    # The coming round.
    next_move=_by_seat(len(Next)),
    exposed=_by_seat(len(Stake)),  # the card that it is about to discard or misplay
    sheltered=_by_seat(len(Stake)),  # its chop, while it has something else to do
    second_chop=_by_seat(len(Stake)),
    unrescued=_by_seat(),  # the points at stake where no teammate has a token in time
    leads_on=_by_seat(),  # its next play lets a teammate play
    is_warned=_by_seat(),
    has_no_token=_by_seat(),
    # Counts of each seat's cards.
    load=_by_seat(4),  # one level is set: the needed cards that it alone holds
    chained=_by_seat(),  # it also holds the card that follows
    feeds_next_seat=_by_seat(),  # the next seat holds that card
    due=_by_seat(),
    queued=_by_seat(),
    blind=_by_seat(),
    waiting=_by_seat(),  # gotten and needed, but not queued
    known_waiting=_by_seat(),
    needs_telling=_by_seat(),  # gotten and playable, but its holder cannot tell
    bad_touches=_by_seat(),
    known_trash=_by_seat(),
    loose_trash=_by_seat(),  # not gotten, from here to `finessable`
    loose_last_copies=_by_seat(),
    loose_playable=_by_seat(),
    moved=_by_seat(),
    clue_gets=_by_seat(),  # the useful cards that the best clean play clue would touch
    finessable=_by_seat(),
    wrong=_by_seat(),
    misread=_by_seat(),
    doomed=_by_seat(),
    maybe_asked=_by_seat(),
    # In a team without conventions.
    habits=_by_seat(NUM_HABITS),
)
NUM_INPUTS = INPUTS.itemsize // np.dtype(_NUMBER).itemsize
