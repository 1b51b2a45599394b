"""Cuts one file, of any format, into games."""

import io
import json
import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, TextIO

from hanabi_logs.formats.bga import is_web_page, split_page
from hanabi_logs.formats.foreign import NOT_A_LOG, unless_foreign
from hanabi_logs.formats.history.ah2ac2 import split_ah2ac2
from hanabi_logs.formats.history.kaggle import split_episodes
from hanabi_logs.formats.json_split import split_json
from hanabi_logs.formats.links import LINK
from hanabi_logs.formats.notation.cursor import MAX_LINE_LENGTH
from hanabi_logs.formats.notation.lines import LineKind, kind_of, may_be_title, tidied
from hanabi_logs.formats.notation.shared_headers import SharedHeaders
from hanabi_logs.formats.pieces import (
    MAX_GAME_BYTES,
    MAX_GAME_LINES,
    Format,
    Piece,
    Scanned,
    Skipped,
    not_utf8,
    to_bytes,
    too_large,
)
from hanabi_logs.formats.sniffing import holds_episodes, is_ah2ac2, sniff
from hanabi_logs.rules import MalformedLogError

_RULE_LINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")
_PLAYERS_LINE = re.compile(r"[\s\ufeff*-]*players\s*:", re.IGNORECASE)
_NUMBERED_GAME = re.compile(r"\W*game\s*#?\d+\b", re.IGNORECASE)
_ENTRIES_OF_A_GAME = re.compile(r"\s*(?:(?:\d++|\([^()]*+\))[\s,;]*+){10}")


def split_file(stream: "io.BufferedReader[Any]", source: str, *, named: bool) -> Iterator[Scanned]:
    """The games of one file. If it is no log: an error where the user named it, else `Skipped`."""
    if is_ah2ac2(stream.peek()):
        yield from split_ah2ac2(stream, source)
        return
    head = _as_text(io.BufferedReader(io.BytesIO(stream.peek())), "replace").read()
    # Any other page may still be a log: a saved chat with links in it.
    if is_web_page(head) and ("completesetup" in head or not sniff(head, expected=False)):
        yield from split_page(_as_text(stream, "replace"), source, named=named)
        return
    found = sniff(head, expected=named)
    if found is None and named:
        raise MalformedLogError(NOT_A_LOG if head else "the file is empty")
    if found is None:
        yield Skipped(source)
        return
    split = split_episodes if holds_episodes(head) else _SPLITTERS[found]
    try:
        yield from unless_foreign(split(_as_text(stream, "surrogateescape"), source))
    except UnicodeError:
        raise not_utf8() from None


def _as_text(stream: "io.BufferedReader[Any]", errors: str) -> TextIO:
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), errors)


def _lines(text: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_GAME_BYTES + 1), ""), 1):
        if len(line) > MAX_GAME_BYTES:
            raise too_large().at(game=f"on line {number}")
        yield number, line


class _Block:
    """The lines of one game, as they are gathered."""

    def __init__(self, source: str, kind: Format) -> None:
        self._source, self._kind = source, kind
        self._text, self._first_line, self._is_first = io.StringIO(), 0, True
        self._lines = 0

    def add(self, number: int, line: str) -> None:
        self._lines += 1
        if self._lines > MAX_GAME_LINES:
            raise MalformedLogError(
                f"line {number}: the log is past the limit of {MAX_GAME_LINES:,} lines a game"
            )
        if not self._first_line and (not line.strip() or line.startswith("#")):
            return
        self._first_line = self._first_line or number
        self._text.write(line)
        if self._text.tell() > MAX_GAME_BYTES:
            raise too_large().at(game=f"on line {self._first_line}")

    def close(self, *, is_last: bool = False) -> Iterator[Piece]:
        """The game gathered so far, if there is one."""
        if self._first_line:
            place = "" if self._is_first and is_last else f"on line {self._first_line}"
            data = to_bytes(self._text.getvalue())
            yield Piece(self._source, place, data, self._kind, self._first_line)
            self._text, self._first_line, self._is_first = io.StringIO(), 0, False
            self._lines = 0


def _split_links(text: TextIO, source: str) -> Iterator[Piece]:
    """Links may stand in other text, as when pasted from a chat."""
    for number, line in _lines(text):
        for link in LINK.finditer(line):
            yield Piece(source, f"on line {number}", to_bytes(link[0]), Format.LINK, number)


def _split_notation(text: TextIO, source: str) -> Iterator[Piece]:
    """A game ends at a line of dashes, at `Game 2`, or at a second list of players."""
    block, shared, games = _Block(source, Format.NOTATION), SharedHeaders(), count()
    has_players = has_begun = False

    def close(*, is_last: bool = False) -> Iterator[Piece]:
        for piece in block.close(is_last=is_last):
            headers = shared.for_game(lists_players=has_players) if next(games) else ()
            yield piece._replace(shared_headers=headers)

    for number, line in _lines(text):
        is_rule, is_players = _RULE_LINE.fullmatch(line), _PLAYERS_LINE.match(line)
        is_titled = not line.startswith("#") and _NUMBERED_GAME.match(line)
        if (has_begun and (is_rule or is_titled)) or (is_players and has_players):
            shared.meet_game()
            yield from close()
            has_players = has_begun = False
        elif is_rule or is_titled:  # before a game has begun, it ends only the headers above it
            shared.meet_divider(is_title=bool(is_titled))
            has_players = False
        has_players = has_players or bool(is_players)
        if not has_begun:
            kind = kind_of(start := tidied(line[:200]))
            if kind is LineKind.HEADER:
                shared.add(number, tidied(line[:MAX_LINE_LENGTH]))
            elif kind in (LineKind.HAND, LineKind.MOVE) or (
                has_players and not may_be_title(start)
            ):
                has_begun = True
                shared.meet_game()
        block.add(number, "\n" if is_rule else line)
    yield from close(is_last=True)


def _split_pyhanabi(text: TextIO, source: str) -> Iterator[Piece]:
    block, has_ended = _Block(source, Format.PYHANABI), False
    for number, line in _lines(text):
        if has_ended and line.startswith(("Old GID", "Treatment")):
            yield from block.close()
            has_ended = False
        block.add(number, line)
        has_ended = has_ended or line.startswith(("MOVE", "Score"))
    yield from block.close(is_last=True)


def _split_history(text: TextIO, source: str) -> Iterator[Piece]:
    """A game takes one long line, or an entry a line up to a blank one or to the next heading."""
    block, has_entries = _Block(source, Format.HISTORY), False
    for number, line in _lines(text):
        is_whole_game = _ENTRIES_OF_A_GAME.match(line)
        if has_entries and (is_whole_game or not line.strip() or line.startswith(("[", "hanabi("))):
            yield from block.close()
            has_entries = False
        block.add(number, line)
        has_entries = has_entries or bool(re.match(r"\s*[\d({<D]", line))
    yield from block.close(is_last=True)


_SPLITTERS: dict[Format, Callable[[TextIO, str], Iterator[Scanned]]] = {
    Format.JSON: split_json,
    Format.LINK: _split_links,
    Format.NOTATION: _split_notation,
    Format.PYHANABI: _split_pyhanabi,
    Format.HISTORY: _split_history,
}
