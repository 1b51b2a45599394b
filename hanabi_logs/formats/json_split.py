"""Cuts JSON text into games without parsing it, holding one game in memory at a time.

It takes objects one after another, on a line each or spread over many, arrays of them, and
comments. A damaged game costs only itself: cutting resumes where the next one begins.
"""

import re
from collections.abc import Iterator
from typing import TextIO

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

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"

_CHUNK = 1 << 18
_LONGEST_QUICK_LINE = 1 << 15
_LOOKAHEAD = 256  # enough to recognise the start of a game
_GAME_START = r'\{\s{0,99}"(?:id|gameId|players|playerNames|deck|actions)"'
_LINE_OF_A_GAME = rf'{_GAME_START}|\{{[^\n]{{0,9999}}"(?:actions|deck)"'
_NEXT_GAME = re.compile(rf"{_GAME_START}|(?<=\n)\{{")
_GAP = re.compile(rf"(?:[\s,\ufeff\x1a\x1e]++|{COMMENT}|{FENCE})*+")
_JUNK = re.compile(r"(?:[^\n{]++|\n(?!\[))*+")
# Everything up to the next bracket that matters. Cards and actions are passed over whole.
_TO_BRACKET = re.compile(
    rf"""(?:[^"{{}}\[\]/\n]++ | \{{ (?:[^"{{}}\[\]/\n]++ | "[^"\\\n]*+")*+ \}}
    | {STRING} | {COMMENT} | / | \n(?!{_LINE_OF_A_GAME}))*+""",
    re.VERBOSE,
)
_LIST_OF_GAMES = re.compile(rf"\[(?:\s++|{COMMENT})*+(?:[\[\]]|\{{(?![^{{}}]*action_type))")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"{}[]"))
_SHALLOW_OBJECT = re.compile(rb"\{(?:\[(?:\{\}|\[(?:\[\])*+\])*+\])*+\}")


class _Window:
    """The unread part of a text, of which only the beginning is in memory."""

    def __init__(self, rest: TextIO) -> None:
        self.text, self.at, self.line = "", 0, 1
        self._rest = rest

    @property
    def held(self) -> int:
        return len(self.text) - self.at

    def grow(self) -> bool:
        """Hold more of the text. False if there is no more."""
        more = self._rest.read(max(_CHUNK, self.held))
        if more:
            self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)

    def take(self, end: int) -> str:
        taken = self.text[self.at : end]
        self.at = end
        self.line += taken.count("\n")
        return taken

    def skip(self, pattern: re.Pattern[str]) -> str:
        """Pass over what the pattern matches, up to a game's size at a time."""
        while True:
            end = _end_of(pattern, self.text, self.at)
            if len(self.text) - end > _LOOKAHEAD or self.held > MAX_GAME_BYTES or not self.grow():
                return self.take(_end_of(pattern, self.text, self.at))

    def skip_to_next_game(self) -> None:
        while not (found := _NEXT_GAME.search(self.text, self.at + 1)):
            self.take(max(self.at, len(self.text) - _LOOKAHEAD))
            if not self.grow():
                self.take(len(self.text))
                return
        self.take(found.start())


def split_json(text: TextIO, source: str) -> Iterator[Piece | HanabiLogsError]:
    window = _Window(text)
    in_list, count, last_line = False, 0, 0
    while True:
        if window.skip(_GAP):
            continue
        if not window.held:
            break
        first = line = window.line
        while data := _take_whole_line(window):
            yield Piece(source, f"on line {line}", data, Format.JSON, line)
            count, line = count + 1, window.line
        if line > first:
            continue
        if window.text[window.at] == "]" or (
            not in_list and _LIST_OF_GAMES.match(window.text, window.at)
        ):
            in_list = window.take(window.at + 1) == "["
            continue
        count += 1
        place = f"on line {line}" if line != last_line else f"at position {count} on line {line}"
        last_line = line
        piece = Piece(source, place, b"", Format.JSON, line)
        try:
            yield piece._replace(data=to_bytes(_take_value(window)))
        except HanabiLogsError as error:
            in_list = in_list and window.held > 0
            yield piece.locate(error)
    if in_list:
        yield MalformedLogError("the list of games is cut short: it has no ]").at(source=source)


def _take_whole_line(window: _Window) -> bytes | None:
    """The quick way, for a line whose brackets alone show it to be one ordinary game."""
    if window.held < _LONGEST_QUICK_LINE:
        window.grow()
    end = window.text.find("\n", window.at, window.at + _LONGEST_QUICK_LINE)
    if end <= window.at or window.text[window.at] != "{" or window.text[end - 1] != "}":
        return None
    data = to_bytes(window.text[window.at : end])
    if not _SHALLOW_OBJECT.fullmatch(data.translate(None, _NOT_BRACKETS).replace(b"{}", b"")):
        return None
    window.at, window.line = end + 1, window.line + 1
    return data


def _take_value(window: _Window) -> str:
    """The object or array that starts here. After an error, the window is past the damage."""
    if window.text[window.at] not in "{[":
        junk = window.skip(_JUNK).partition("\n")[0]
        raise MalformedLogError(f"expected a game in JSON, but found {quoted(junk)}")
    try:
        while (end := _value_end(window.text, window.at)) is None:
            if window.held > MAX_GAME_BYTES:
                raise too_large()
            if not window.grow():
                raise _cut_short()
    except HanabiLogsError:
        window.skip_to_next_game()
        raise
    return window.take(end)


def _value_end(text: str, start: int) -> int | None:
    """Where the brackets that open at `start` close; None if the text ends first."""
    at, depth = start + 1, 1
    while depth:
        at = _end_of(_TO_BRACKET, text, at)
        mark = text[at : at + 1]
        if not mark or (mark == '"' and text.find("\n", at) < 0):
            return None
        if mark == '"':
            raise MalformedLogError("the JSON is cut short or damaged: a quotation is not closed")
        if mark == "\n":
            raise _cut_short()
        at, depth = at + 1, depth + (1 if mark in "{[" else -1)
        if depth > MAX_NESTING:
            raise MalformedLogError(f"the JSON is nested past the limit of {MAX_NESTING} levels")
    return at


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def _cut_short() -> MalformedLogError:
    return MalformedLogError("the JSON is cut short: a bracket is not closed")
