"""How a clue stands for a number.

The number is told by who receives the clue, whether it names a colour or a rank, and whether it
touches the receiver's newest card.
"""

from collections.abc import Collection
from enum import IntEnum
from functools import reduce
from operator import and_

from hanabi_logs.engine import Board
from hanabi_logs.rules import Identity, Move, MoveKind, Twist, UnsupportedVariantError, Variant

_SILENCING_TWISTS = (Twist.ALTERNATING_CLUES, Twist.COW_AND_PIG, Twist.DUCK)
_ENOUGH_NUMBERS = 12


class Signal(IntEnum):
    COLOR_ON_NEWEST = 0
    RANK_ON_NEWEST = 1
    RANK_ELSEWHERE = 2
    COLOR_ELSEWHERE = 3


def capacity(board: Board) -> int:
    """How many different numbers the next clue can stand for."""
    return _signals_per_seat(board) * (board.num_players - 1)


def number_of(board: Board, clue: Move, touched: Collection[int]) -> int:
    """The number that the mover means by a clue which touches these orders."""
    by_color, hand = clue.kind == MoveKind.COLOR_CLUE, board.hands[clue.target]
    if hand and hand[-1] in touched:
        signal = Signal.COLOR_ON_NEWEST if by_color else Signal.RANK_ON_NEWEST
    else:
        signal = Signal.COLOR_ELSEWHERE if by_color else Signal.RANK_ELSEWHERE
    signals = _signals_per_seat(board)
    seats_skipped = (clue.target - board.to_move - 1) % board.num_players
    return seats_skipped * signals + min(signal, signals - 1)


def clues_for(board: Board, number: int) -> list[Move]:
    """The clues that stand for a number. A hand of one colour or one rank may leave none."""
    seat = (board.to_move + 1 + number // _signals_per_seat(board)) % board.num_players
    clues = [Move.color_clue(seat, color) for color in board.variant.color_touch]
    clues += [Move.rank_clue(seat, rank) for rank in board.variant.rank_touch]
    touches = ((clue, board.would_touch(clue)) for clue in clues)
    return [clue for clue, touch in touches if touch and number_of(board, clue, touch) == number]


def check_variant(variant: Variant) -> None:
    """Raise unless the variant's clues can carry numbers."""
    if variant.has_twist(*_SILENCING_TWISTS):
        need = "a free choice between colour and rank clues, heard by all"
    elif any(len(routes) > 1 for routes in variant.routes):
        need = "each stack to be built in one fixed order"
    elif not all(_can_signal(variant, card) for card in variant.faces):
        need = "every card to be touched by some colour, and by exactly one rank"
    else:
        return
    raise UnsupportedVariantError(f"hat cannot play {variant.name}: it needs {need}")


def _can_signal(variant: Variant, card: Identity) -> bool:
    colors = sum(touch >> card & 1 for touch in variant.color_touch.values())
    ranks = sum(touch >> card & 1 for touch in variant.rank_touch.values())
    return colors >= 1 and ranks == 1


def _signals_per_seat(board: Board) -> int:
    """Three signals are nearly always to be had, if any clue elsewhere counts as the third.

    The fourth is used where numbers are scarce, and a discard can stand in for a missing clue.
    """
    sure_signals = len(Signal) - 1
    scarce = sure_signals * (board.num_players - 1) < _ENOUGH_NUMBERS
    may_discard = board.clue_tokens < board.rules.clue_tokens
    # Every colour touches a rainbow card, which leaves no colour clue that passes it by.
    every_color = reduce(and_, board.variant.color_touch.values())
    return len(Signal) if scarce and may_discard and not every_color else sure_signals
