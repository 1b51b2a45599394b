"""Logs read and played through, for callers that take one game at a time."""

from collections.abc import Iterator
from pathlib import Path

from hanabi_logs.engine import Replay
from hanabi_logs.formats.decoding import decode
from hanabi_logs.formats.pieces import Piece, Skipped
from hanabi_logs.formats.scanning import scan
from hanabi_logs.rules import HanabiLogsError


def read_replays(path: Path, variant: str | None = None) -> Iterator[Replay | HanabiLogsError]:
    """Each legal game of a file, folder or archive, or why one was refused."""
    for item in scan(path):
        if not isinstance(item, Skipped):
            yield replay_of(item, variant) if isinstance(item, Piece) else item


def replay_of(piece: Piece, variant: str | None = None) -> Replay | HanabiLogsError:
    """The piece's game played through, or the error, with its place in the file."""
    try:
        return Replay(decode(piece, variant=variant))
    except HanabiLogsError as error:
        return piece.locate(error)
