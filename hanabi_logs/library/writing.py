"""Changing a library: new files are staged, then published under the lock in one step."""

import errno
import re
import secrets
import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import polars as pl
from filelock import FileLock, Timeout
from msgspec.structs import replace

from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.files import Fingerprint, draft_for, seal, sync_folder, write_rows
from hanabi_logs.library.manifest import (
    FORMAT_VERSION,
    MANIFEST,
    Manifest,
    Part,
    read_manifest,
    replacing_manifest,
    unlisted_files,
    unpublished_parts,
    write_manifest,
)
from hanabi_logs.library.reading import (
    fault_in,
    is_among,
    is_complete,
    part_path,
    scan_files,
    verify,
)
from hanabi_logs.library.schemas import GAMES, TABLES
from hanabi_logs.shared_files import replace_shared

_STAGING = ".staging"
_STAGE_NAME = re.compile(r"[0-9a-f]{16}")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Staged(NamedTuple):
    """A finished file that no manifest lists yet."""

    path: Path
    fingerprint: Fingerprint


class PendingPart(NamedTuple):
    """A part that is waiting to be published."""

    games: int
    files: dict[str, Staged]  # by table


def new_file(stage: Path) -> Path:
    # Not named .parquet, so that no outside reader's pattern picks it up.
    return stage / f"{secrets.token_hex(8)}.draft"


def write_lock(folder: Path) -> FileLock:
    """The system releases it when its holder dies, so a crash never leaves a library locked."""
    return FileLock(folder / ".lock", is_singleton=True)


@contextmanager
def locked(folder: Path) -> Iterator[Manifest]:
    """Hold the lock, and give the manifest. Makes the library if there is none."""
    read_manifest(folder)  # a folder that we refuse gets not even a lock file
    folder.mkdir(parents=True, exist_ok=True)
    with explaining_full_disk(folder), write_lock(folder):
        manifest = read_manifest(folder)
        if not (folder / MANIFEST).exists():
            write_manifest(folder, manifest)
        yield manifest


@contextmanager
def explaining_full_disk(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # polars gives the error's number in its text alone.
        in_text = any(f"(os error {number})" in str(error) for number in _NO_ROOM)
        if in_text or error.errno in _NO_ROOM:
            raise LibraryError(
                f"there is no room left on the disk for {place}. The games stored so far are "
                "safe: free some space and run the same command again"
            ) from None
        raise


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A private folder for new files. Its lock tells a sweep that its writer is still alive."""
    stage = folder / _STAGING / secrets.token_hex(8)
    alive = FileLock(stage / "alive.lock")
    with locked(folder):
        sweep(folder)
        stage.mkdir(parents=True)
        alive.acquire()
    try:
        with explaining_full_disk(folder):
            yield stage
    finally:
        alive.release()
        with write_lock(folder):
            sweep(folder)


def publish(folder: Path, manifest: Manifest, parts: Sequence[Part | PendingPart]) -> Manifest:
    """Make these the library's parts. The caller holds the lock."""
    live = [part if isinstance(part, Part) else _named(manifest, part) for part in parts]
    kept = {part.name for part in live}
    gone = [part for part in manifest.parts if part.name not in kept]
    # Should a sound copy of a damaged or missing record turn up, it must not be swept.
    intact = [p.name for p in gone if not fault_in(part_path(folder, GAMES, p), p.files[GAMES])]
    retired = (*sorted(leftovers(folder, manifest)), *intact)
    published = replace(
        manifest, revision=manifest.revision + 1, parts=tuple(live), retired=retired
    )
    with replacing_manifest(folder, published):
        for table in reversed(TABLES):  # records last: where one is found, its part is whole
            (folder / table).mkdir(exist_ok=True)
            for part, named in zip(parts, live, strict=True):
                if isinstance(part, PendingPart):
                    replace_shared(part.files[table].path, part_path(folder, table, named))
            sync_folder(folder / table)
    _remove([part_path(folder, table, part) for part in gone for table in TABLES])
    return published


def leftovers(folder: Path, manifest: Manifest) -> set[str]:
    """The names of the unlisted records that are known to be of no use.

    Any other may be the only record of some games, as when an old manifest was put back.
    """
    names = unpublished_parts(folder, manifest).union(manifest.retired)
    there = {name for name in names if (folder / GAMES / f"{name}.parquet").exists()}
    there -= {part.name for part in manifest.parts}
    return there if there and is_complete(folder, manifest) else set()


def sweep(folder: Path) -> None:
    """Remove what a writer that died has left. The caller holds the lock."""
    manifest = read_manifest(folder)
    if (unlisted := unlisted_files(folder, manifest)) and is_complete(folder, manifest):
        records = {path.stem for path in unlisted if path.parent.name == GAMES}
        needed = records - leftovers(folder, manifest)
        _remove([path for path in unlisted if path.stem not in needed])
    _remove([draft_for(folder / MANIFEST)])
    for stage in (folder / _STAGING).glob("*"):
        if _STAGE_NAME.fullmatch(stage.name) and _is_abandoned(stage):
            shutil.rmtree(stage, ignore_errors=True)
    with suppress(OSError):
        (folder / _STAGING).rmdir()


def rewrite(stage: Path, table: str, paths: Sequence[Path], without: Collection[str]) -> Staged:
    """Stream these files into one, leaving some games out."""
    path = new_file(stage)
    write_rows(path, table, scan_files(table, paths).filter(~is_among(without)))
    return Staged(path, seal(path))


def merge(
    folder: Path, stage: Path, parts: Sequence[Part], without: Collection[str] = ()
) -> PendingPart:
    """One part with the games of these, but for some."""
    files = {}
    for table in TABLES:
        for part in parts:
            verify(folder, table, part)  # a copy would give any damage a valid checksum
        paths = [part_path(folder, table, part) for part in parts]
        files[table] = rewrite(stage, table, paths, without)
    games = scan_files(GAMES, [files[GAMES].path]).select(pl.len()).collect().item()
    return PendingPart(games, files)


def join(stage: Path, drafts: Sequence[PendingPart]) -> PendingPart:
    """One draft in place of these."""
    if len(drafts) == 1:
        return drafts[0]
    files = {t: rewrite(stage, t, [draft.files[t].path for draft in drafts], ()) for t in TABLES}
    for draft in drafts:
        discard(draft.files)
    return PendingPart(sum(draft.games for draft in drafts), files)


def discard(files: dict[str, Staged]) -> None:
    _remove([file.path for file in files.values()])


def parts_without(
    folder: Path, stage: Path, parts: Sequence[Part], holders: Sequence[Part], ids: Collection[str]
) -> list[Part | PendingPart]:
    """The parts, with these games taken out of their `holders`."""
    left = [merge(folder, stage, [part], ids) if part in holders else part for part in parts]
    return [part for part in left if part.games]


def _named(manifest: Manifest, draft: PendingPart) -> Part:
    files = {table: draft.files[table].fingerprint for table in TABLES}
    return Part(manifest.new_part_name(), draft.games, files, FORMAT_VERSION)


def _remove(paths: Sequence[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # Windows keeps a file that a reader has open; a later sweep won't
            path.unlink()


def _is_abandoned(stage: Path) -> bool:
    try:
        with FileLock(stage / "alive.lock", blocking=False):
            return True
    except Timeout:
        return False
