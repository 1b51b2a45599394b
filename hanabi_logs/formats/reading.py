"""From pieces, paths and bytes to games."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from hanabi_logs.formats.json_split import COMMENT, STRING
from hanabi_logs.formats.pieces import MAX_GAME_BYTES, Piece, Scanned, Skipped, not_utf8, too_large
from hanabi_logs.formats.scanning import scan, scan_bytes
from hanabi_logs.formats.site_json import read_log
from hanabi_logs.formats.site_schema import Log
from hanabi_logs.rules import Game, HanabiLogsError, MalformedLogError

_LOG = msgspec.json.Decoder(Log, strict=False)
_STRING_OR_COMMENT = re.compile(rf"({STRING})|{COMMENT}".encode())


def decode(piece: Piece, *, variant: str | None = None) -> Game:
    """The game in a piece, or an error that names its file and place.

    Whether its moves are legal is left to the engine. `variant` names a variant whose id is not
    known.
    """
    try:
        if piece.size > MAX_GAME_BYTES:
            raise too_large()
        return read_log(_LOG.decode(piece.data), piece.source, variant)
    except UnicodeError:
        raise piece.locate(not_utf8()) from None
    except msgspec.DecodeError as error:
        raise piece.locate(MalformedLogError(str(error))) from None
    except HanabiLogsError as error:
        raise piece.locate(error) from None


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
