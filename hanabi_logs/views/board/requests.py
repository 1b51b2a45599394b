"""What the board may ask of the server. The class's name is the request's `type`."""

from typing import Annotated, TypeAlias

import msgspec

from hanabi_logs.rules import Identity, Move
from hanabi_logs.views.board.wire import Wire


class _Request(Wire, frozen=True, tag=True):
    id: int  # the reply carries it back


class WhatIf(_Request, frozen=True):
    moves: Annotated[list[Move], msgspec.Meta(min_length=1)]


class BetterLine(_Request, frozen=True):
    turn: int
    kind: str


class Dismiss(_Request, frozen=True):
    turn: int
    kind: str
    dismissed: bool


class Attempt(_Request, frozen=True):
    """The move chosen in a puzzle."""

    puzzle: int  # its number, so that a late or repeated request cannot reach the next
    move: Move


class NextPuzzle(_Request, frozen=True):
    puzzle: int


class Typed(_Request, frozen=True):
    line: str


class Clicked(_Request, frozen=True):
    """A move to record, with the answers to what its `Choice` asks."""

    move: Move
    card: Identity | None = None
    draw: Identity | None = None
    touched: list[int] | None = None  # slots


class Named(_Request, frozen=True):
    """A seat's cards from slot 1 on. None leaves a card as it was."""

    seat: int
    cards: list[Identity | None]


class Undo(_Request, frozen=True):
    pass


class Resume(_Request, frozen=True):
    """The recording that the browser has kept."""

    text: str


Request: TypeAlias = (
    WhatIf | BetterLine | Dismiss | Attempt | NextPuzzle | Typed | Clicked | Named | Undo | Resume
)
