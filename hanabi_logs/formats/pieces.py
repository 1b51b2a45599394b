"""What scanning hands on: the bytes of one game, not yet decoded."""

import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from hanabi_logs.rules import MAX_MOVES, HanabiLogsError, MalformedLogError

MAX_GAME_BYTES = 5_000_000
MAX_GAME_LINES = 50_000
MAX_PLAYER_NAME = 100
MAX_SUIT_NAME = 40
MAX_NESTING = 100
MAX_EXPANSION = 500

FENCE = r"```\w*+"  # around a log that was copied from a chat

NumberedLine: TypeAlias = tuple[int, str]


class Format(StrEnum):
    """Which reader takes a piece."""

    JSON = "json"
    LINK = "link"
    NOTATION = "notation"
    PYHANABI = "pyhanabi"
    HISTORY = "history"  # OpenSpiel and the Hanabi Learning Environment
    AH2AC2 = "ah2ac2"
    BGA = "bga"  # a page saved from Board Game Arena


class Piece(NamedTuple):
    """One game's share of a file. Small and picklable, so a worker can decode it."""

    source: str  # the file or archive member
    place: str  # follows the word "game": `on line 3`; empty if the game is the whole file
    data: bytes
    format: Format
    first_line: int = 1
    shared_headers: tuple[NumberedLine, ...] = ()  # of a typed game: those above the first game

    @property
    def size(self) -> int:
        return len(self.data)

    def locate(self, error: HanabiLogsError) -> HanabiLogsError:
        """Add the file, and the place in it, to an error about this game."""
        if self.place and not (error.game or "").endswith(self.place):
            error.game = f"{error.game} {self.place}" if error.game else self.place
        return error.at(source=self.source)


class Skipped(NamedTuple):
    """A file in a folder or archive that is not a log."""

    source: str


Scanned: TypeAlias = Piece | Skipped | HanabiLogsError


def too_large() -> MalformedLogError:
    return MalformedLogError(f"the log is past the limit of {MAX_GAME_BYTES // 10**6} MB a game")


def too_many_moves() -> MalformedLogError:
    return MalformedLogError(f"the game is past the limit of {MAX_MOVES:,} moves")


def check_names(players: Iterable[str]) -> None:
    """For readers alone: a library may hold longer names from before there was a limit."""
    for name in players:
        if len(name) > MAX_PLAYER_NAME:
            raise MalformedLogError(
                f"the name {quoted(name)} is past the limit of {MAX_PLAYER_NAME} characters"
            )


def not_utf8() -> MalformedLogError:
    return MalformedLogError(
        "the text's encoding is neither UTF-8 nor UTF-16; save the file as UTF-8 "
        "(in PowerShell, add -Encoding utf8)"
    )


def to_bytes(text: str) -> bytes:
    """Bytes that were not valid text come back as they were, to spoil only their own game."""
    return text.encode(errors="surrogateescape")


def composed(text: str) -> str:
    """An accent can be spelled in two ways, and a player must be one person under both."""
    return unicodedata.normalize("NFC", text)


def by_move(said: Iterable[object]) -> tuple[str, ...]:
    """As `Game.reasoning` holds it: text alone, and nothing after the last move that has some."""
    texts = [text if isinstance(text, str) else "" for text in said]
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)


def quoted(text: object) -> str:
    """A user's words, short enough for a message."""
    shown = str(text)
    return repr(shown if len(shown) <= 40 else f"{shown[:40]}...")


def in_utc(moment: datetime) -> datetime:
    """A time without a zone is taken to be in UTC."""
    try:
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except OverflowError:
        raise MalformedLogError(f"the date {moment.isoformat()} is out of range") from None
