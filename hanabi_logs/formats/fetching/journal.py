"""The file that downloads are added to, one game a line. It also says what is there already."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from hanabi_logs.rules import MalformedLogError

_ORIGIN_KEY = "downloadedFrom"
_OUR_LINE = f'{{"{_ORIGIN_KEY}":'.encode()


class _JournalLine(msgspec.Struct, rename="camel"):
    downloaded_from: str | None = None
    actions: msgspec.Raw = msgspec.Raw()
    deck: msgspec.Raw = msgspec.Raw()


class Journal:
    """Each line names the address that it came from, as other servers use the same ids."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._origins: dict[str | None, int] = {}  # with a hash of each one's last line
        self._needs_line_end = False
        if path.is_file():
            self._read()

    def __contains__(self, origin: str) -> bool:
        return origin in self._origins

    def add(self, origin: str, log: dict[str, Any]) -> None:
        """A game that is there is added again only if its log has changed."""
        line = msgspec.json.encode({_ORIGIN_KEY: None} | log | {_ORIGIN_KEY: origin})
        if self._origins.get(origin) == hash(line):
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch()
        whole_bytes = self._path.stat().st_size
        try:
            with self._path.open("ab") as file:
                file.write(b"\n" * self._needs_line_end + line + b"\n")
        except OSError as error:  # a full disk must leave no half of a game
            if self._path.is_file():
                os.truncate(self._path, whole_bytes)
            error.filename = str(self._path)
            raise
        self._needs_line_end = False
        self._origins[origin] = hash(line)

    def _read(self) -> None:
        whole_bytes = 0
        with self._path.open("r+b") as file:
            for number, line in enumerate(file, 1):
                try:
                    if text := line.decode("utf-8-sig").strip():
                        self._origins[_origin_of(text)] = hash(text.encode())
                except (ValueError, RecursionError):
                    if not _is_interrupted(line):
                        raise _not_ours(number).at(source=str(self._path)) from None
                    file.truncate(whole_bytes)
                    return
                whole_bytes += len(line)
                self._needs_line_end = not line.endswith(b"\n")


def logs_from(path: Path, origins: Iterable[str]) -> list[bytes]:
    """The last line from each of these addresses, in a file that only downloads have written."""
    wanted = set(origins)
    lines = path.read_bytes().splitlines(keepends=True) if path.is_file() else []
    latest = {msgspec.json.decode(line, type=_JournalLine).downloaded_from: line for line in lines}
    return [line for origin, line in latest.items() if origin in wanted]


def _origin_of(line: str) -> str | None:
    entry = msgspec.json.decode(line, type=_JournalLine)
    if not (entry.downloaded_from or entry.actions or entry.deck):
        raise ValueError("JSON of another kind")
    return entry.downloaded_from


def _is_interrupted(line: bytes) -> bool:
    """Whether this is a last line of ours, which a crash or a full disk cut short."""
    return not line.endswith(b"\n") and _OUR_LINE.startswith(line[: len(_OUR_LINE)])


def _not_ours(line: int) -> MalformedLogError:
    return MalformedLogError(
        f"games are added to a UTF-8 file that holds one a line, and line {line} is not one; "
        "choose another file"
    )
