"""Walks folders and archives, and hands each file to the splitter."""

import gzip
import io
import lzma
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from hanabi_logs.formats.pieces import MAX_EXPANSION, Scanned, Skipped
from hanabi_logs.formats.splitting import split_file
from hanabi_logs.rules import HanabiLogsError, MalformedLogError

MAX_ARCHIVE_DEPTH = 4

_BUFFER = 1 << 16
_ALWAYS_ALLOWED = 1 << 20  # so few bytes do no harm, however well they were packed
_GZIP_WINDOW = 16 + zlib.MAX_WBITS  # how zlib is told to expect a gzip header
_TAR_MARK = slice(257, 262)
# RuntimeError is how zipfile refuses a password, or a compression method that it lacks.
_DAMAGE = (EOFError, zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, RuntimeError)


class _Origin(NamedTuple):
    """Where a stream comes from."""

    name: str
    named: bool  # by the user, who must be told if it is no log
    allowance: Callable[[], int]  # how many bytes the outermost file may have expanded to by now
    depth: int = 0

    def member(self, name: str) -> "_Origin":
        return _Origin(f"{self.name}/{name}", False, self.allowance, self.depth + 1)


class _Metered(io.RawIOBase):
    """Counts the bytes read, and stops a stream that outgrows its allowance."""

    def __init__(self, stream: Any, allowance: Callable[[], int] | None = None) -> None:
        self.stream, self.allowance, self.count = stream, allowance, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.stream.read(len(buffer))
        buffer[: len(data)] = data
        self.count += len(data)
        if self.allowance and self.count > self.allowance():
            raise _expands_too_much()
        return len(data)


def scan(path: Path) -> Iterator[Scanned]:
    """Split a file, folder or archive into one `Piece` a game. Faults are yielded, not raised."""
    return _scan_path(Path(path), named=True, above=frozenset())


def scan_bytes(data: bytes, name: str) -> Iterator[Scanned]:
    """As `scan`, for an upload or pasted text."""
    return _scan_outermost(io.BytesIO(data), name, named=True)


def _scan_path(path: Path, *, named: bool, above: frozenset[Path]) -> Iterator[Scanned]:
    # A name that is not valid text could be neither stored nor printed.
    name = str(path).encode(errors="replace").decode()
    try:
        if path.is_dir():
            if (folder := path.resolve()) not in above:
                for child in sorted(path.iterdir()):
                    if not (child.name.startswith(".") and child.is_dir()):
                        yield from _scan_path(child, named=False, above=above | {folder})
        elif named or path.is_file():
            with path.open("rb") as file:
                yield from _scan_outermost(file, name, named=named)
        else:
            yield Skipped(name)
    except OSError as error:
        yield MalformedLogError(f"cannot be read: {error.strerror or error}").at(source=name)


def _scan_outermost(file: IO[bytes], name: str, *, named: bool) -> Iterator[Scanned]:
    meter = _Metered(file)
    origin = _Origin(name, named, lambda: _allowance(meter.count))
    found = _scan_stream(meter, origin)
    nothing = (
        MalformedLogError("the file holds no games").at(source=name) if named else Skipped(name)
    )
    yield next(found, nothing)
    yield from found


def _scan_stream(raw: _Metered, origin: _Origin) -> Iterator[Scanned]:
    try:
        if origin.depth > MAX_ARCHIVE_DEPTH:
            raise MalformedLogError(f"archives are nested past the limit of {MAX_ARCHIVE_DEPTH}")
        stream = io.BufferedReader(raw, _BUFFER)
        start = stream.peek()
        if start.startswith(b"\x1f\x8b"):
            _check_first_block(start)
            unpacked = _Metered(gzip.GzipFile(fileobj=stream), origin.allowance)
            yield from _scan_stream(unpacked, origin._replace(depth=origin.depth + 1))
        elif start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            yield from _scan_zip(stream, origin)
        elif start[_TAR_MARK] == b"ustar":
            yield from _scan_tar(stream, origin)
        else:
            yield from split_file(stream, origin.name, named=origin.named)
    except HanabiLogsError as error:
        yield error.at(source=origin.name)
    except (*_DAMAGE, OSError) as error:
        yield _damaged(error, origin)


def _check_first_block(packed: bytes) -> None:
    """A gzip states no size to trust. Its beginning shows most bombs, before any game is read."""
    unpacker, allowed = zlib.decompressobj(_GZIP_WINDOW), _allowance(len(packed))
    while packed and not unpacker.eof:
        allowed -= len(unpacker.decompress(packed, _BUFFER))
        packed = unpacker.unconsumed_tail
        if allowed < 0:
            raise _expands_too_much()


def _allowance(packed_bytes: int) -> int:
    return max(_ALWAYS_ALLOWED, MAX_EXPANSION * packed_bytes)


def _scan_zip(stream: IO[bytes], origin: _Origin) -> Iterator[Scanned]:
    # A zip's index is at its end, and the stream may be a pipe or lie in another archive.
    with tempfile.SpooledTemporaryFile(_ALWAYS_ALLOWED) as copy:
        shutil.copyfileobj(stream, copy)
        try:
            archive = zipfile.ZipFile(copy)
        except ValueError as error:
            raise _damaged(error, origin) from None
        members = sorted(archive.infolist(), key=lambda member: member.filename)
        if sum(member.file_size for member in members) > origin.allowance():
            raise _expands_too_much()
        for member in members:
            if not member.filename.endswith("/"):
                yield from _scan_zip_member(archive, member, origin.member(member.filename))


def _scan_zip_member(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, origin: _Origin
) -> Iterator[Scanned]:
    try:
        with archive.open(member) as file:
            yield from _scan_stream(_Metered(file, origin.allowance), origin)
    except (*_DAMAGE, OSError, ValueError) as error:
        yield _damaged(error, origin)


def _scan_tar(stream: IO[bytes], origin: _Origin) -> Iterator[Scanned]:
    with tarfile.open(fileobj=stream, mode="r|", errors="replace") as archive:
        for member in archive:
            if member.isfile():
                file = _Metered(archive.extractfile(member), origin.allowance)
                yield from _scan_stream(file, origin.member(member.name))


def _damaged(error: Exception, origin: _Origin) -> HanabiLogsError:
    locked = "password" in str(error)
    reason = "it is locked with a password" if locked else f"it is damaged or cut short ({error})"
    return MalformedLogError(f"cannot be read: {reason}").at(source=origin.name)


def _expands_too_much() -> MalformedLogError:
    return MalformedLogError(f"the archive expands past the limit of {MAX_EXPANSION}-fold")
