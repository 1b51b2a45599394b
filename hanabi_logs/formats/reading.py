"""From paths and bytes to games."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from hanabi_logs.formats.decoding import decode
from hanabi_logs.formats.pieces import (
    Piece,
    Scanned,
    Skipped,
)
from hanabi_logs.formats.scanning import scan, scan_bytes
from hanabi_logs.rules import Game, HanabiLogsError


def read_path(path: Path, variant: str | None = None) -> Iterator[Game | Skipped | HanabiLogsError]:
    """Each game of a file, folder or archive, or the reason why it was not read."""
    return _decoded(scan(path), variant)


def read_bytes(
    data: bytes, name: str, variant: str | None = None
) -> Iterator[Game | Skipped | HanabiLogsError]:
    """As `read_path`, for an upload or pasted text."""
    return _decoded(scan_bytes(data, name), variant)


def _decoded(
    scanned: Iterable[Scanned], variant: str | None
) -> Iterator[Game | Skipped | HanabiLogsError]:
    for item in scanned:
        try:
            yield decode(item, variant=variant) if isinstance(item, Piece) else item
        except HanabiLogsError as error:
            yield error
