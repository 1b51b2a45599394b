"""Writing a file that a user named, whole or not at all, and never over their work.

An existing file is replaced only if it is an earlier output of the same kind.
"""

import gzip
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from hanabi_logs.formats.link_writer import write_link
from hanabi_logs.formats.notation import write_notation
from hanabi_logs.formats.reading import read_path
from hanabi_logs.formats.site_import import write_site_json
from hanabi_logs.formats.site_json_writer import write_json
from hanabi_logs.rules import Game, HanabiLogsError
from hanabi_logs.shared_files import replacing

# What a library keeps in its folder, by the part of each name before the first dot.
_LIBRARY_NAMES = frozenset(
    {"", "manifest", "annotations", "practice", "downloads", "damaged"}
    | {"games", "turns", "knowledge", "clues", "findings"}
)
_TABLE_SUFFIXES = (".csv", ".parquet")
_HEAD_BYTES = 4_000  # within which a page has its title, and a table its header
_BETWEEN_GAMES = b"[],- \r\n"


class OutputError(HanabiLogsError):
    """The file must not be written. The message says why."""


class OutputKind(NamedTuple):
    name: str  # follows "is not"
    recognises: Callable[[Path], bool]  # whether an existing file is an output of this kind


@contextmanager
def writing(path: Path, kind: OutputKind, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """A draft to fill. It takes the place of `path` unless the block raises."""
    check_output(path, kind, inputs)
    if path.exists() and not path.is_file():  # a pipe or a device, which holds nothing to lose
        yield path
        return
    with replacing(path) as draft:
        yield draft


def check_output(path: Path, kind: OutputKind, inputs: Iterable[Path] = ()) -> None:
    """Raise if `writing` would refuse, so that a command can say so before its work."""
    check_place(path)
    if not path.is_file():
        return
    if any(source.exists() and path.samefile(source) for source in inputs):
        raise OutputError(f"{path} is being read; choose another name")
    if not os.access(path, os.W_OK):
        raise OutputError(f"{path} is read-only; choose another name")
    if path.stat().st_size and not kind.recognises(path):
        raise OutputError(
            f"{path} exists, and is not {kind.name}; choose another name, or delete it first"
        )


def check_place(path: Path) -> None:
    """Raise if no output belongs there, whatever the file holds."""
    check_folders(path)
    real = Path(os.path.realpath(path))
    for entry in (real, *real.parents):
        name = entry.name.lower()
        is_export = entry == real and name.endswith(_TABLE_SUFFIXES)
        if name.partition(".")[0] in _LIBRARY_NAMES and not is_export and _is_library(entry.parent):
            raise OutputError(f"{path} is among a library's own files; choose another place")


def check_folders(path: Path) -> None:
    for folder in path.parents:
        if folder.exists() and not folder.is_dir():
            raise OutputError(f"{folder} is a file, not a folder")


def _is_library(folder: Path) -> bool:
    """By two signs, since either may be what a damaged library has lost."""
    manifest = folder / "manifest.json"
    if manifest.is_file() and b"hanabi-logs library" in head_of(manifest):
        return True
    return any(folder.glob("games/[0-9]*-????????????.parquet"))


def head_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def logs_written_by(*writers: Callable[[Game], bytes | str]) -> Callable[[Path], bool]:
    """Recognises a file that one of the writers would give again, line for line, from its games.

    A log that a person typed or edited, or that another program wrote, differs somewhere.
    """
    return lambda path: any(_is_written_by(writer, path) for writer in writers)


def _is_written_by(writer: Callable[[Game], bytes | str], path: Path) -> bool:
    def written() -> Iterator[bytes]:
        for game in read_path(path):
            if not isinstance(game, Game):
                raise OutputError("it holds more than games")
            text = writer(game)
            yield from (text if isinstance(text, bytes) else text.encode()).split(b"\n")

    is_packed = head_of(path).startswith(b"\x1f\x8b")
    with gzip.open(path) if is_packed else path.open("rb") as file:
        try:
            return all(a == b for a, b in zip_longest(_content(written()), _content(file)))
        except (HanabiLogsError, EOFError, gzip.BadGzipFile):
            return False


def _content(lines: Iterable[bytes]) -> Iterator[bytes]:
    return filter(None, (line.strip(_BETWEEN_GAMES) for line in lines))


def _is_our_page(path: Path) -> bool:
    head = head_of(path)
    titles = b"<title>Hanabi review: ", b"<title>Hanabi night: "
    return head.startswith(b"<!doctype html>") and any(title in head for title in titles)


PAGE = OutputKind("a page that hanabi-logs wrote", _is_our_page)
JSON_LOGS = OutputKind(
    "JSON as hanabi-logs writes it",
    logs_written_by(write_json, partial(write_json, generation=4), write_site_json),
)
LINKS = OutputKind("a list of links as hanabi-logs writes it", logs_written_by(write_link))
TYPED_GAMES = OutputKind("the notation as hanabi-logs writes it", logs_written_by(write_notation))
