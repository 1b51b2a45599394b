"""Turn the search's choices into moves that the engine accepts, and score where they end."""

from typing import cast

import numpy as np

from hanabi_logs.engine.bits import bit
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import (
    MAX_CLUE_VALUES,
    NONE,
    Book,
    Deck,
    MoveRecord,
    Position,
    Records,
)
from hanabi_logs.engine.step import Fault, check_move, make_move
from hanabi_logs.hindsight.choices import COLOR_CLUE, DISCARD, PLAY, RANK_CLUE
from hanabi_logs.rules import End

_NO_CLUE = -1000
# Not a plain number, for which numba would compile `choose_clue` a second time.
_ANY_KIND = cast(int, np.int64(1 << COLOR_CLUE | 1 << RANK_CLUE))


@kernel
def final_cards(book: Book, position: Position, lost_cards: int) -> int:
    """The score of a game that is over, as a count of cards. See `Solver.lost_cards`."""
    lost = position.end != End.UNFINISHED and position.end != End.NORMAL
    return int(lost_cards if lost and lost_cards != NONE else position.cards_played)


@kernel
def make_real(
    books: Records, deck: Deck, positions: Records, moves: Records, lost_cards: int
) -> tuple[int, int]:
    """Play a loose line from `positions[0]` by the real rules, rewriting its stalls and throws.

    Returns the moves taken to end the game and its score in cards, or NONE for both.
    """
    book, position = books[0], positions[0]
    for index in range(len(moves) + 1):
        if is_over(book, position, deck):
            return index, final_cards(book, position, lost_cards)
        if index == len(moves):
            break
        move = moves[index]
        stuck = move.kind >= COLOR_CLUE and not choose_clue(book, position, deck, move, _ANY_KIND)
        if stuck and position.turns_left != NONE:  # on a last turn, a discard passes just as well
            move.kind, move.target, move.value = DISCARD, position.hands[position.seat, 0], 0
        fault = check_move(book, position, deck, move)
        if move.kind == DISCARD and fault == Fault.TOKENS_FULL:
            move.kind = PLAY
        elif fault != Fault.NONE:
            break
        make_move(book, position, deck, move)
    return NONE, NONE


@kernel
def choose_clue(book: Book, position: Position, deck: Deck, move: MoveRecord, kinds: int) -> bool:
    """Make `move` the most natural legal clue of these kinds (a set). False if there is none."""
    best, best_kind, best_seat, best_value = _NO_CLUE, COLOR_CLUE, 0, 0
    for offset in range(1, book.num_players):
        seat = (position.seat + offset) % book.num_players
        for kind in range(COLOR_CLUE, RANK_CLUE + 1):
            for value in range(MAX_CLUE_VALUES if kinds & bit(kind) else 0):
                touch = book.color_touch[value] if kind == COLOR_CLUE else book.rank_touch[value]
                if touch == NONE:
                    continue
                merit = _clue_merit(position, deck, seat, touch)
                move.kind, move.target, move.value = kind, seat, value
                if merit > best and check_move(book, position, deck, move) == Fault.NONE:
                    best, best_kind, best_seat, best_value = merit, kind, seat, value
    move.kind, move.target, move.value = best_kind, best_seat, best_value
    return best != _NO_CLUE


@kernel
def _clue_merit(position: Position, deck: Deck, seat: int, touch: int) -> int:
    """Any clue is a stall to the search, but a reader expects one that points at a good card."""
    merit = 0
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        card = touch & bit(deck[order])
        is_news = position.clue_sets[order] & ~touch != 0
        if card & position.needed:
            merit += (8 if card & position.playable else 2) if is_news else 1
        elif card and not position.touched[order]:
            merit -= 8
    return merit
