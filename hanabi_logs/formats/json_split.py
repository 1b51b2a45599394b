"""Cuts JSON text into games, holding one game in memory at a time.

It takes objects one after another, on a line each or spread over many, and arrays of them. JSON
parsers say where each ends. None of them goes on after damage, so that part is ours: a damaged
game costs only itself, and cutting resumes where the next one begins.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from operator import length_hint
from typing import TextIO

import msgspec
import pyjson5

from hanabi_logs.formats.pieces import (
    FENCE,
    MAX_GAME_BYTES,
    MAX_NESTING,
    Format,
    Piece,
    quoted,
    to_bytes,
    too_large,
)
from hanabi_logs.rules import HanabiLogsError, MalformedLogError

COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"

_CHUNK = 1 << 18
_USUAL_GAME = 1 << 15  # characters, at most
_LOOKAHEAD = 256  # enough to recognise the start of a game
_GAP = re.compile(rf"(?:[\s,\ufeff\x1a\x1e]++|{COMMENT}|{FENCE})*+")
_JUNK = re.compile(r"(?:[^\n{]++|\n(?!\[))*+")
_LIST_OF_GAMES = re.compile(rf"\[(?:\s++|{COMMENT})*+(?:[\[\]]|\{{(?![^{{}}]*action_type))")
_FLAT_LIST = re.compile(r"\[[^\[\]]*+\]")
_FIRST_KEY = re.compile(r'\{\s*+"(\w{1,60})"')
_KEYS_OF_A_GAME = "id|gameId|players|playerNames|deck|actions"
_KEYS_WITHIN_A_GAME = "suit|suitIndex|rank|type|target|value|clue|order|action_type"
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"{}[]"))
_CHECK_ONLY = msgspec.json.Decoder(msgspec.Raw)
_PLAIN_JSON = json.JSONDecoder(parse_int=len, object_pairs_hook=len)  # the values are not wanted


class _Window:
    """The unread part of a text, of which only the beginning is in memory."""

    def __init__(self, rest: TextIO) -> None:
        self.text, self.at, self.line = "", 0, 1
        self._rest = rest

    @property
    def held(self) -> int:
        return len(self.text) - self.at

    def grow(self) -> bool:
        """Hold more of the text. False if there is no more, or if no game could need it."""
        more = self._rest.read(max(_CHUNK, self.held)) if self.held <= MAX_GAME_BYTES else ""
        if more:
            self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)

    def take(self, length: int) -> str:
        taken = self.text[self.at : self.at + length]
        self.at += length
        self.line += taken.count("\n")
        return taken

    def length_of(self, pattern: re.Pattern[str]) -> int:
        match = pattern.match(self.text, self.at)
        return match.end() - self.at if match else 0

    def skip(self, pattern: re.Pattern[str]) -> str:
        """Pass over what the pattern matches, up to a game's size at a time."""
        while self.held - self.length_of(pattern) <= _LOOKAHEAD and self.grow():
            pass
        return self.take(self.length_of(pattern))

    def distance_to(self, pattern: re.Pattern[str]) -> int:
        """To its next match, or to the end of all that can be held."""
        while True:
            found = pattern.search(self.text, self.at + 1)
            distance = found.start() - self.at if found else self.held
            if self.held - distance > _LOOKAHEAD or not self.grow():
                return distance


def split_json(text: TextIO, source: str) -> Iterator[Piece | HanabiLogsError]:
    window = _Window(text)
    in_list, count, last_line = False, 0, 0
    while True:
        if not window.text.startswith("{", window.at):  # most often, the next game starts here
            if window.skip(_GAP):
                continue
            if not window.held:
                break
            if window.text[window.at] == "]" or (not in_list and window.length_of(_LIST_OF_GAMES)):
                in_list = window.take(1) == "["
                continue
        count, line = count + 1, window.line
        place = f"on line {line}" if line != last_line else f"at position {count} on line {line}"
        last_line = line
        try:
            data = _take_whole_line(window) or to_bytes(_take_value(window))
        except HanabiLogsError as error:
            in_list = in_list and window.held > 0
            yield error.at(source=source, game=place)
        else:
            yield Piece(source, place, data, Format.JSON, line)
    if in_list:
        yield MalformedLogError("the list of games is cut short: it has no ]").at(source=source)


def _take_whole_line(window: _Window) -> bytes | None:
    """The quick way, for a line that is one object of plain JSON."""
    if window.held < _USUAL_GAME:
        window.grow()
    end = window.text.find("\n", window.at, window.at + _USUAL_GAME)
    if end < 0 or window.text[window.at] != "{" or window.text[end - 1] != "}":
        return None
    data = to_bytes(window.text[window.at : end])
    try:
        _CHECK_ONLY.decode(data)
    except (ValueError, RecursionError):
        return None
    if _may_be_too_deep(data):
        return None
    window.at, window.line = end + 1, window.line + 1
    return data


def _take_value(window: _Window) -> str:
    """The object or array that starts here. After an error, the window is past the damage."""
    if window.text[window.at] not in "{[":
        junk = window.skip(_JUNK).partition("\n")[0]
        raise MalformedLogError(f"expected a game in JSON, but found {quoted(junk)}")
    with suppress(ValueError, RecursionError):
        text = window.text[window.at : window.at + _USUAL_GAME]
        length = _PLAIN_JSON.raw_decode(text)[1]
        if not _may_be_too_deep(to_bytes(text[:length])):
            return window.take(length)
    length, fault = _parse_with_comments(window)
    if not fault:
        return window.take(length)
    # A history as Python or numpy prints it is no JSON of any kind.
    if flat := window.length_of(_FLAT_LIST):
        return window.take(flat)
    return _take_damaged(window, length, fault)


def _may_be_too_deep(data: bytes) -> bool:
    """The quick parsers have no limit on nesting, so they are trusted with few brackets only."""
    brackets = data.translate(None, _ALL_BUT_BRACKETS).replace(b"{}", b"").replace(b"{}", b"")
    return len(brackets) > MAX_NESTING


def _parse_with_comments(window: _Window) -> tuple[int, Exception | None]:
    """How far the parser read, and what stopped it if not the value's end."""
    while True:
        unread, fault = iter(window.text[window.at :]), None
        try:
            pyjson5.decode_callback(partial(next, unread, ""), maxdepth=MAX_NESTING, some=True)
        except pyjson5.Json5Exception as error:
            fault = error
        if not fault or length_hint(unread) or not window.grow():
            return window.held - length_hint(unread), fault


def _take_damaged(window: _Window, parsed: int, fault: Exception) -> str:
    """A game that has its last brace goes to its reader, which can point at the slip."""
    next_game = _start_of_a_game_like(window)
    extent = window.distance_to(next_game)
    closed = window.text.rfind("}", window.at, window.at + extent) + 1 - window.at
    if extent > MAX_GAME_BYTES:
        while window.distance_to(next_game) > MAX_GAME_BYTES:
            window.take(MAX_GAME_BYTES)
        window.take(window.distance_to(next_game))
        raise too_large()
    if isinstance(fault, pyjson5.Json5NestingTooDeep):
        reason = f"the JSON is nested past the limit of {MAX_NESTING} levels"
    elif parsed >= closed:
        reason = "the JSON is cut short: a bracket or a quotation is not closed"
    else:
        return window.take(closed)
    window.take(extent)
    raise MalformedLogError(reason)


def _start_of_a_game_like(window: _Window) -> re.Pattern[str]:
    """An object that opens as games do or as this one does, or that begins a line."""
    own = _FIRST_KEY.match(window.text, window.at)
    keys = f"{_KEYS_OF_A_GAME}|{own[1]}" if own else _KEYS_OF_A_GAME
    not_a_value, begins_a_line = r"(?<!:\{)(?<!: \{)", r"(?<=\n\{)"
    return re.compile(
        rf'\{{(?:{not_a_value}\s{{0,99}}"(?:{keys})"'
        rf'|{begins_a_line}(?!\s{{0,99}}"(?:{_KEYS_WITHIN_A_GAME})"))'
    )
