"""Logs read and played through, for callers that take one game at a time."""

from collections.abc import Iterator
from pathlib import Path

from hanabi_logs.engine import Replay
from hanabi_logs.formats.reading import read_path
from hanabi_logs.rules import Game, HanabiLogsError


def read_replays(path: Path, variant: str | None = None) -> Iterator[Replay | HanabiLogsError]:
    """Each legal game of a file, folder or archive, or why one was refused."""
    for item in read_path(path, variant):
        if isinstance(item, Game):
            try:
                yield Replay(item)
            except HanabiLogsError as error:
                yield error
        elif isinstance(item, HanabiLogsError):
            yield item
