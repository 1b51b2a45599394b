"""Finding missing and damaged files. A check changes nothing and needs no lock."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq

from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.manifest import MANIFEST, PART_NAME, Manifest, Part, read_manifest
from hanabi_logs.library.puzzles import results_in
from hanabi_logs.library.reading import fault_in, part_path
from hanabi_logs.library.salvage import Recovery, recover
from hanabi_logs.library.schemas import GAMES, TABLES
from hanabi_logs.wording import counted

_REBUILD = "No game is lost: `hanabi-logs rebuild` makes it again."


class Checked(NamedTuple):
    """Each problem and note is a sentence that says what to do."""

    games: int
    files: int
    problems: list[str]
    notes: list[str]  # nothing is wrong with the library itself


def check_library(folder: Path) -> Checked:
    """Compare every file with its checksum."""
    manifest = read_manifest(folder)
    if not (folder / MANIFEST).exists():
        raise LibraryError(f"there is no library in {folder}")
    try:
        recovery = recover(folder)
        problems = list(_problems(folder, manifest, recovery))
    except FileNotFoundError:  # a writer has just removed it
        return check_library(folder)
    if problems and read_manifest(folder) != manifest:  # a writer may have changed those files
        return check_library(folder)
    for check in (Annotations(folder).check_both_copies, lambda: results_in(folder)):
        try:
            check()
        except LibraryError as error:
            problems.append(f"{error}.")
    games = sum(part.games for part in manifest.parts)
    return Checked(games, len(manifest.parts) * len(TABLES), problems, list(_strangers(folder)))


def _problems(folder: Path, manifest: Manifest, recovery: Recovery) -> Iterator[str]:
    names = {part.name for part in recovery.manifest.parts}
    standing = [part for part in manifest.parts if part.name in names]
    lacking = len(recovery.lacking(folder))
    if lacking or len(standing) < len(manifest.parts):
        lacks = f", and lacks {counted(lacking, 'stored game')}" if lacking else ""
        yield (
            f"{folder / MANIFEST} is older than the files beside it{lacks}. "
            "No game is lost: the next import, or `hanabi-logs rebuild`, sets it right."
        )
    for part in recovery.manifest.parts:
        if part.name in recovery.found and not part.files[GAMES].size:
            yield (
                f"{folder / MANIFEST} does not list {part_path(folder, GAMES, part)}, which is "
                "damaged. `hanabi-logs rebuild` keeps what it can of its games."
            )
    yield from _damaged_files(folder, standing)


def _damaged_files(folder: Path, parts: list[Part]) -> Iterator[str]:
    for part in parts:
        for table in TABLES:
            path = part_path(folder, table, part)
            if fault := fault_in(path, part.files[table]):
                yield f"{path} is {fault}. {_remedy(table, part.games)}"
            elif table == GAMES and pq.read_metadata(path).num_rows != part.games:
                yield f"{folder / MANIFEST} miscounts the games of {path}. {_REBUILD}"


def _remedy(table: str, games: int) -> str:
    if table != GAMES:
        return _REBUILD
    return (
        f"It is the only record of {games:,} of the games. Restore it from a backup; or run "
        "`hanabi-logs rebuild`, which keeps what it can, and import their logs again."
    )


def _strangers(folder: Path) -> Iterator[str]:
    for table in TABLES:
        for path in sorted((folder / table).glob("*.parquet")):
            if not PART_NAME.fullmatch(path.stem):
                yield f"{path} is not the library's. Move it, or other programs will read it too."
