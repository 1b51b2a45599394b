"""The notes that players wrote on cards."""

import re

from hanabi_logs.rules import Game
from hanabi_logs.views.board.wire import Wire

# Bots keep a note's history in it, as `t17: r5,y5 | t32: r5`.
_STAMP = re.compile(r"t(\d{1,4}):")


class Note(Wire, frozen=True):
    order: int
    seat: int  # who wrote it
    from_turn: int | None  # None where the log does not say when it was written
    text: str


def notes_of(game: Game) -> list[Note]:
    return [
        Note(order, seat, from_turn, text)
        for seat, notes in enumerate(game.notes[: len(game.players)])
        for order, note in enumerate(notes[: len(game.deck)])
        if note.strip()
        for from_turn, text in _dated_parts(note)
    ]


def _dated_parts(note: str) -> list[tuple[int | None, str]]:
    parts = [part.strip() for part in note.split("|")]
    dated = [(int(stamp[1]), part) for part in parts if (stamp := _STAMP.match(part))]
    return [*dated] if len(dated) == len(parts) else [(None, note)]
