"""The moves that the search tries in a position, most promising first.

The *loose* game is a little kinder than the real one: any token buys a stall, and any card can be
thrown away, for a strike if tokens are full. There a spare card is always the one to give up, so
few moves need trying, and what is out of reach there is out of reach in the real game too.
"""

from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import bit, count_bits
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.records import HALVES, NONE, Book, Deck, Position
from hanabi_logs.rules import MoveKind
from hanabi_logs.rules.options import MAX_HAND_SIZE

PLAY, DISCARD, COLOR_CLUE, RANK_CLUE = map(int, MoveKind)
MAX_CHOICES = 2 * (MAX_HAND_SIZE + 1) + 2  # two things to do with each card, two kinds of clue

# How promising each sort of move is. Finer reasons add or take less than the gaps.
_PLAY = 900
_EAGER_DISCARD = 800
_STALL = 700
_SPARE_DISCARD = 600
_USEFUL_DISCARD = 500
_HARMLESS = 400
_LAST_COPY_DISCARD = 300
_STRIKE_PENALTY = 1000

Choices: TypeAlias = Any
CHOICES = record(
    key=np.int64,  # of the position that they belong to
    count=np.int64,
    kinds=(np.int8, MAX_CHOICES),
    orders=(np.int8, MAX_CHOICES),
    merits=(np.int16, MAX_CHOICES),
)


@kernel
def list_choices(
    book: Book, position: Position, deck: Deck, target: int, loose: bool, choices: Choices
) -> None:
    """Clues are listed by kind alone. In the real game, some choices may prove illegal."""
    choices.count = 0
    seat = position.seat
    mine = held_by(position, deck, seat)
    theirs = 0
    for other in range(book.num_players):
        theirs |= held_by(position, deck, other) if other != seat else 0
    has_spare = count_bits(mine & position.needed) < position.hand_sizes[seat]
    pace = position.cards_played + book.deck_size - position.next_order + book.num_players - target
    short_of_tokens = position.half_tokens < HALVES * book.num_players and pace > book.num_players
    eager = short_of_tokens or not theirs & position.playable
    listed, spare_listed = 0, False
    for place in range(position.hand_sizes[seat]):
        order = int(position.hands[seat, place])
        card = bit(deck[order])
        if position.playable & card & ~listed:
            _add(choices, PLAY, order, _play_merit(book, position, deck[order], theirs))
        is_spare = card & (listed | ~position.needed) != 0
        listed |= card
        if loose and has_spare and (spare_listed or not is_spare):
            continue
        spare_listed |= is_spare
        merit = _EAGER_DISCARD if eager else _SPARE_DISCARD
        if not is_spare:
            merit = _discard_merit(book, position, deck, deck[order], theirs)
        _add_throws(book, position, deck, order, merit, loose, choices)
    if book.deck_plays and position.next_order == book.deck_size - 1:
        playable = position.playable & bit(deck[position.next_order])
        _add(choices, PLAY, position.next_order, _PLAY if playable else -_STRIKE_PENALTY)
        _add(choices, DISCARD, position.next_order, -_STRIKE_PENALTY)
    if position.half_tokens >= HALVES:
        for kind in range(COLOR_CLUE, COLOR_CLUE + 1 if loose else RANK_CLUE + 1):
            _add(choices, kind, NONE, _STALL)


@kernel
def shake(choices: Choices, dice: int) -> None:
    """Now and then, put the second or third choice first, unless it does harm."""
    best = choices.count - 1
    other = best - (2 if best > 1 and dice >> 2 & 3 == 0 else 1)
    if dice & 3 == 0 and other >= 0 and choices.merits[other] >= _HARMLESS:
        choices.kinds[best], choices.kinds[other] = choices.kinds[other], choices.kinds[best]
        choices.orders[best], choices.orders[other] = choices.orders[other], choices.orders[best]


@kernel
def held_by(position: Position, deck: Deck, seat: int) -> int:
    held = 0
    for place in range(position.hand_sizes[seat]):
        held |= bit(deck[position.hands[seat, place]])
    return held


@kernel
def must_strike_to_draw(book: Book, position: Position) -> bool:
    return bool(position.half_tokens == book.max_half_tokens and not book.discard_at_max_clues)


@kernel
def _add_throws(
    book: Book,
    position: Position,
    deck: Deck,
    order: int,
    merit: int,
    loose: bool,
    choices: Choices,
) -> None:
    """The ways to be rid of a card. In the loose game, a discard stands for both."""
    if not must_strike_to_draw(book, position):
        _add(choices, DISCARD, order, merit)
    elif loose and position.strikes + 1 < book.lives:
        _add(choices, DISCARD, order, merit - _STRIKE_PENALTY)
    if not loose and not position.playable & bit(deck[order]):
        _add(choices, PLAY, order, merit - _STRIKE_PENALTY)


@kernel
def _play_merit(book: Book, position: Position, identity: int, theirs: int) -> int:
    """Low stacks first, and above all a card that lets a teammate play."""
    suit = book.suit_of[identity]
    height = int(position.heights[suit])
    merit = _PLAY - height - (theirs >> int(identity) & 1)
    for route in range(book.num_routes if height + 1 < book.stack_size else 0):
        if book.routes[suit, route, height] == identity:
            merit += 3 * (theirs & bit(book.routes[suit, route, height + 1]) != 0)
    return merit


@kernel
def _discard_merit(book: Book, position: Position, deck: Deck, identity: int, theirs: int) -> int:
    """The sooner its twin turns up and the later it is wanted, the less a card is missed."""
    suit = book.suit_of[identity]
    height, wait = int(position.heights[suit]), 0
    for step in range(height, book.stack_size):
        if book.routes[suit, 0, step] == identity:
            wait = step - height
    if theirs & bit(identity):
        return int(_USEFUL_DISCARD + 4 * book.stack_size + wait)
    for order in range(position.next_order, book.deck_size):
        if deck[order] == identity:
            return int(_USEFUL_DISCARD + 4 * wait - (order - position.next_order))
    return _LAST_COPY_DISCARD + wait + height


@kernel
def _add(choices: Choices, kind: int, order: int, merit: int) -> None:
    """Keep the best last, where the search takes from."""
    place = choices.count
    while place and choices.merits[place - 1] >= merit:
        choices.kinds[place] = choices.kinds[place - 1]
        choices.orders[place] = choices.orders[place - 1]
        choices.merits[place] = choices.merits[place - 1]
        place -= 1
    choices.kinds[place], choices.orders[place], choices.merits[place] = kind, order, merit
    choices.count += 1
