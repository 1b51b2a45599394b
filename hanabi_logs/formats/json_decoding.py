"""One JSON value as a game: a log of hanab.live's, a history, or an episode."""

import json
import re
from contextlib import suppress
from functools import partial
from operator import length_hint
from typing import Any

import msgspec
import pyjson5

from hanabi_logs.formats.history.kaggle import is_episode, read_episode
from hanabi_logs.formats.history.reader import (
    holds_history,
    read_history_text,
    read_saved_history,
)
from hanabi_logs.formats.pieces import MAX_NESTING, Piece
from hanabi_logs.formats.site_json import read_log
from hanabi_logs.formats.site_schema import Log
from hanabi_logs.rules import Game, MalformedLogError

_LOG = msgspec.json.Decoder(Log, strict=False)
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
        return _read_list(piece)
    saved = _parse(piece)
    if is_episode(saved):
        return read_episode(saved, piece.source)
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


def _parse(piece: Piece) -> Any:
    """With comments and trailing commas. An error names its line."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(piece.data)
    text = _without_half_characters(piece.data.decode())
    unread = iter(text)
    try:
        return pyjson5.decode_callback(partial(next, unread, ""), maxdepth=MAX_NESTING)
    except pyjson5.Json5Exception:
        at = max(0, len(text) - length_hint(unread) - 1)
    line = piece.first_line + text.count("\n", 0, at)
    near = text[max(at - 15, text.rfind("\n", 0, at) + 1) : at + 15]
    raise MalformedLogError(
        f"the JSON is malformed on line {line}, near {' '.join(near.split())!r}: "
        f"{text[at]!r} cannot stand there"
    )


def _read_list(piece: Piece) -> Game:
    try:
        entries = _parse(piece)
    except MalformedLogError:  # as Python or numpy printed it
        return read_history_text(piece.data.decode(), piece.source)
    if any(isinstance(entry, list) for entry in entries):
        return read_history_text(json.dumps(entries), piece.source)
    return read_saved_history({"history": entries}, piece.source)


def _without_half_characters(text: str) -> str:
    """JavaScript writes a lone surrogate where a name or note was cut off inside an emoji."""
    return _ESCAPE.sub(
        lambda match: "\N{REPLACEMENT CHARACTER}" if match["half"] else match[0], text
    )
