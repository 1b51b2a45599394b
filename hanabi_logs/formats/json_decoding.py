"""One JSON value as a game: a log of hanab.live's, or else a history."""

import re
from typing import Any

import msgspec

from hanabi_logs.formats.history.reader import (
    holds_history,
    read_history_text,
    read_saved_history,
)
from hanabi_logs.formats.json_split import COMMENT, STRING
from hanabi_logs.formats.pieces import Piece
from hanabi_logs.formats.site_json import read_log
from hanabi_logs.formats.site_schema import Log
from hanabi_logs.rules import Game, MalformedLogError

_LOG = msgspec.json.Decoder(Log, strict=False)
_COMMENT_OR_LAST_COMMA = re.compile(rf"({STRING})|{COMMENT}|,(?=(?:\s++|{COMMENT})*+[\]}}])")
_ESCAPE = re.compile(
    r"\\(?:ud[89ab]\w\w\\ud[c-f]\w\w|(?P<half>ud[89a-f][0-9a-f]{2})|.)", re.IGNORECASE
)


def read_json(piece: Piece, variant: str | None) -> Game:
    try:
        log = _LOG.decode(piece.data)
    except msgspec.DecodeError:
        return _read_unusual(piece, variant)
    if not log.is_game:
        return _read_unusual(piece, variant)
    return read_log(log, piece.source, variant)


def _read_unusual(piece: Piece, variant: str | None) -> Game:
    """The slow way, for comments, histories and wrapped games, and to explain what is wrong."""
    if piece.data.startswith(b"["):
        return read_history_text(_as_plain_json(piece), piece.source)
    try:
        saved = msgspec.json.decode(piece.data)
    except msgspec.DecodeError:
        saved = _parse(_as_plain_json(piece).encode(), piece.first_line)
    if holds_history(saved):
        return read_saved_history(saved, piece.source)
    if "actions" not in saved and isinstance(saved.get("game"), dict):
        saved = saved["game"]
    try:
        log = msgspec.convert(saved, Log, strict=False)
    except msgspec.ValidationError as error:
        number = saved.get("id") or saved.get("gameId") or saved.get("gameID")
        fault = MalformedLogError(f"the JSON does not describe a game: {error}")
        raise fault.at(game=str(number) if isinstance(number, int) else None) from None
    return read_log(log, piece.source, variant)


def _as_plain_json(piece: Piece) -> str:
    """Without comments and trailing commas. Line ends stay, so that an error can name its line."""
    return _COMMENT_OR_LAST_COMMA.sub(
        lambda match: match[1] or " " + "\n" * match[0].count("\n"),
        _without_half_characters(piece.data.decode()),
    )


def _without_half_characters(text: str) -> str:
    """JavaScript writes a lone surrogate where a name or note was cut off inside an emoji."""
    return _ESCAPE.sub(
        lambda match: "\N{REPLACEMENT CHARACTER}" if match["half"] else match[0], text
    )


def _parse(data: bytes, first_line: int) -> dict[str, Any]:
    try:
        return msgspec.json.decode(data, type=dict[str, Any])
    except msgspec.DecodeError as error:
        fault = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", str(error))
        if not fault:
            raise MalformedLogError(f"the JSON cannot be read: {error}") from None
        at = int(fault[2])
        line = first_line + data.count(b"\n", 0, at)
        near = data[max(at - 15, data.rfind(b"\n", 0, at) + 1) : at + 15].decode(errors="replace")
        raise MalformedLogError(
            f"the JSON is malformed on line {line}, near {' '.join(near.split())!r}: {fault[1]}"
        ) from None
