"""What the board may ask of the server. The class's name is the request's `type`."""

from datetime import datetime
from typing import Annotated, TypeAlias

import msgspec

from hanabi_logs.conventions import Correction
from hanabi_logs.formats.position import Held
from hanabi_logs.rules import Identity, Move
from hanabi_logs.views.board.wire import Wire


class _Request(Wire, frozen=True, tag=True):
    id: int  # the reply carries it back


class WhatIf(_Request, frozen=True):
    moves: Annotated[list[Move], msgspec.Meta(min_length=1)]


class AskClues(_Request, frozen=True):
    """What else the mover of this turn could have clued."""

    turn: int


class OpenLine(_Request, frozen=True):
    key: str


class FetchOthers(_Request, frozen=True):
    """The best games that other teams played on this deal."""


class SaveReport(_Request, frozen=True):
    """The place on show, at which the report is to open."""

    turn: int
    line: str | None = None
    seat: int | None = None


class Dismiss(_Request, frozen=True):
    turn: int
    kind: str
    dismissed: bool


class AskReadings(_Request, frozen=True):
    """What else the move of this turn may have meant."""

    turn: int


class Correct(_Request, frozen=True):
    turn: int
    correction: Correction | None  # None takes the turn's correction back


class CommentOn(_Request, frozen=True):
    turn: int
    text: str


class Uncomment(_Request, frozen=True):
    turn: int
    text: str


class Attempt(_Request, frozen=True):
    """The move chosen in a puzzle."""

    puzzle: int  # its number, so that a late or repeated request cannot reach the next
    move: Move


class NextPuzzle(_Request, frozen=True):
    puzzle: int


class _Entry(Wire, frozen=True, tag=True):
    """One step in recording a game."""


class Typed(_Entry, frozen=True):
    line: str


class Clicked(_Entry, frozen=True):
    """A move to record, with the answers to what its `Choice` asks."""

    move: Move
    card: Identity | None = None
    draw: Identity | None = None
    touched: list[int] | None = None  # slots


class Named(_Entry, frozen=True):
    """A seat's cards from slot 1 on. None leaves a card as it was."""

    seat: int
    cards: list[Identity | None]


class Undo(_Entry, frozen=True):
    pass


class Rewritten(_Entry, frozen=True):
    """The whole text, mended."""

    text: str


TypedEntry: TypeAlias = Typed | Clicked | Named | Undo | Rewritten


class Draft(Wire, frozen=True):
    """A game being recorded. Each request brings it along, so a new server can answer it too."""

    id: str
    started: datetime
    text: str
    revision: int  # so that a tab left behind cannot overwrite a later text
    conventions: str = "auto"

    def with_text(self, text: str) -> "Draft":
        return msgspec.structs.replace(self, text=text, revision=self.revision + 1)


class Edit(_Request, frozen=True):
    """Without an entry, it only opens the draft."""

    draft: Draft
    entry: TypedEntry | None = None


class Save(_Request, frozen=True):
    draft: Draft


class Arrangement(Wire, frozen=True):
    """What taps can change of a position."""

    seats: int
    variant: str
    mover: int
    stacks: tuple[tuple[Identity, ...], ...]
    discards: tuple[Identity, ...]
    clues: float
    strikes: int
    cards_left: int | None
    turns_left: int | None
    hands: tuple[tuple[Held, ...], ...]


class PositionPlace(Wire, frozen=True):
    """All that the Position page's address holds."""

    text: str
    conventions: str
    tried: tuple[Move, ...]
    seed: int  # deals the cards that the text does not name
    is_editing: bool


class ShowPosition(_Request, frozen=True):
    place: PositionPlace
    arrangement: Arrangement | None = None  # in the place of what the text has


class _PlayRequest(_Request, frozen=True):
    address: str  # the query of the game as it is on show, so that a new server can answer too


class MakeMove(_PlayRequest, frozen=True):
    move: Move
    insists: bool = False  # after a warning


class AskHint(_PlayRequest, frozen=True):
    pass


class AskReview(_PlayRequest, frozen=True):
    """Of a game that is over. It takes a moment, so the last moves are shown first."""


class TakeBack(_PlayRequest, frozen=True):
    pass


class StartAgain(_PlayRequest, frozen=True):
    pass


class SetWarning(_PlayRequest, frozen=True):
    warns: bool


PlayRequest: TypeAlias = MakeMove | AskHint | AskReview | TakeBack | StartAgain | SetWarning
TeamRequest: TypeAlias = AskReadings | Correct | CommentOn | Uncomment
BoardRequest: TypeAlias = (
    TeamRequest
    | WhatIf
    | AskClues
    | OpenLine
    | FetchOthers
    | SaveReport
    | Dismiss
    | Attempt
    | NextPuzzle
    | Edit
    | Save
    | ShowPosition
    | PlayRequest
)
