"""A player's choice on one turn, apart from its outcome."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from hanabi_logs.rules.errors import IllegalMoveError

MOVE_BYTES = 3
_LARGEST_FIELD = 127


class MoveKind(IntEnum):
    """Numbered as in hanab.live's generation 3."""

    PLAY = 0
    DISCARD = 1
    COLOR_CLUE = 2
    RANK_CLUE = 3


class Move(NamedTuple):
    """`target` is a card's order, or the seat clued. `value` is a colour's index, or a rank."""

    kind: MoveKind
    target: int
    value: int = 0

    @classmethod
    def play(cls, order: int) -> "Move":
        return cls(MoveKind.PLAY, order)

    @classmethod
    def discard(cls, order: int) -> "Move":
        return cls(MoveKind.DISCARD, order)

    @classmethod
    def color_clue(cls, seat: int, color: int) -> "Move":
        return cls(MoveKind.COLOR_CLUE, seat, color)

    @classmethod
    def rank_clue(cls, seat: int, rank: int) -> "Move":
        return cls(MoveKind.RANK_CLUE, seat, rank)

    @property
    def is_clue(self) -> bool:
        return self.kind >= MoveKind.COLOR_CLUE


def pack_moves(moves: Iterable[tuple[int, int, int]], *, first_turn: int = 1) -> bytes:
    """Three bytes a move: kind, target, value. A play or discard is given the value 0."""
    packed = bytearray()
    for turn, (kind, target, value) in enumerate(moves, first_turn):
        if not MoveKind.PLAY <= kind <= MoveKind.RANK_CLUE:
            raise IllegalMoveError(f"there is no move of type {kind}", turn=turn)
        is_clue = kind >= MoveKind.COLOR_CLUE
        if not 0 <= target <= _LARGEST_FIELD:
            raise IllegalMoveError(
                f"there is no {'seat' if is_clue else 'card'} {target}", turn=turn
            )
        if is_clue and not 0 <= value <= _LARGEST_FIELD:
            raise IllegalMoveError(f"there is no clue of value {value}", turn=turn)
        packed.extend((kind, target, value if is_clue else 0))
    return bytes(packed)


def unpack_moves(packed: bytes) -> tuple[Move, ...]:
    fields = iter(packed)
    return tuple(map(Move, map(MoveKind, fields), fields, fields))
