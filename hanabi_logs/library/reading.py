"""Reading a library. It takes no lock and writes nothing."""

import sys
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import accumulate
from pathlib import Path
from typing import IO, TypeVar

import polars as pl

from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.files import Fingerprint, fingerprint, fingerprint_of
from hanabi_logs.library.manifest import MANIFEST, Manifest, Part, read_manifest
from hanabi_logs.library.schemas import GAMES, schema_of

_T = TypeVar("_T")
_MANY_FILES = 8
_OPEN_FILE_LIMITS = (10_240, 1 << 20)  # macOS may refuse more than the first


def part_path(folder: Path, table: str, part: Part) -> Path:
    return folder / table / f"{part.name}.parquet"


def fault_in(path: Path, stored: Fingerprint) -> str | None:
    try:
        intact = fingerprint(path) == stored
    except FileNotFoundError:
        return "missing"
    return None if intact else "damaged"


def verify(folder: Path, table: str, part: Part) -> None:
    path = part_path(folder, table, part)
    if fault := fault_in(path, part.files[table]):
        raise damage(f"{path} is {fault}")


def is_complete(folder: Path, manifest: Manifest) -> bool:
    """Whether every record that the manifest lists exists."""
    return all(part_path(folder, GAMES, part).exists() for part in manifest.parts)


def damage(what: object) -> LibraryError:
    return LibraryError(f"the library is damaged ({what}). Run `hanabi-logs check`")


@contextmanager
def explaining_damage() -> Iterator[None]:
    try:
        yield
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise damage(str(error).partition("\n")[0]) from None


def read_latest(folder: Path, read: Callable[[Manifest], _T]) -> _T:
    """Run `read` on the current manifest, and again if a writer swept a file from under it."""
    manifest = read_manifest(folder)
    while True:
        try:
            with explaining_damage():
                return read(manifest)
        except FileNotFoundError as error:
            earlier, manifest = manifest, read_manifest(folder)
            if manifest == earlier:
                raise damage(f"{error.filename} is missing") from None


def scan_parts(folder: Path, table: str, parts: Sequence[Part]) -> pl.LazyFrame:
    """The frame holds its files open, so it stays readable after they have been swept.

    Each file is checked whole first. Parquet would not notice most changed bits, and the frame
    is collected by code that knows nothing of libraries.
    """
    with _opened([part_path(folder, table, part) for part in parts]) as files:
        for file, part in zip(files, parts, strict=True):
            if fingerprint_of(file) != part.files[table]:
                raise damage(f"{file.name} is damaged")
        return _scan(table, files)


def scan_files(table: str, paths: Sequence[Path]) -> pl.LazyFrame:
    """Files that the caller has just written or verified."""
    with _opened(paths) as files:
        return _scan(table, files)


def parts_holding(folder: Path, parts: Sequence[Part], game_ids: Collection[str]) -> list[Part]:
    """Those of the parts that hold any of these games."""
    found = scan_parts(folder, GAMES, parts).select(is_among(game_ids)).collect().to_series()
    check_count(folder, parts, len(found))
    ends = list(accumulate(part.games for part in parts))
    return [parts[index] for index in sorted({bisect_right(ends, row) for row in found.arg_true()})]


def check_count(folder: Path, parts: Sequence[Part], games: int) -> None:
    """Only this shows a wrong number in a manifest that has no checksum of its own."""
    if games != sum(part.games for part in parts):
        raise damage(f"{folder / MANIFEST} miscounts the games")


def is_among(game_ids: Collection[str]) -> pl.Expr:
    return pl.col("game_id").is_in(pl.Series(list(game_ids), dtype=pl.String).implode())


@contextmanager
def _opened(paths: Sequence[Path]) -> Iterator[list[IO[bytes]]]:
    if len(paths) > _MANY_FILES:
        _allow_many_open_files()
    with ExitStack() as opened:  # polars keeps descriptors of its own
        yield [opened.enter_context(path.open("rb")) for path in paths]


def _scan(table: str, files: list[IO[bytes]]) -> pl.LazyFrame:
    schema = schema_of(table)
    if not files:
        return pl.LazyFrame(schema=schema)
    return pl.scan_parquet(files, schema=schema, missing_columns="insert", extra_columns="ignore")


def _allow_many_open_files() -> None:
    """A million games take a few hundred files a table, and the usual limit is 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in _OPEN_FILE_LIMITS:
        wanted = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
