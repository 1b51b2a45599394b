"""Getting the games back from a library whose manifest is old or lost, or records damaged."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
from msgspec.structs import replace

from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.errors import LibraryError, LostManifestError
from hanabi_logs.library.files import Fingerprint, fingerprint
from hanabi_logs.library.manifest import Manifest, Part, read_manifest, unlisted_files
from hanabi_logs.library.reading import fault_in, is_complete, part_path
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.records import game_from
from hanabi_logs.library.schemas import GAMES, TABLES
from hanabi_logs.library.writing import leftovers
from hanabi_logs.rules import Game

DAMAGED = "damaged"
_NO_FILE = Fingerprint(0, 0)
_ROWS_AT_ONCE = 256


class Record(NamedTuple):
    game_id: str
    game: Game
    recipe: Recipe
    import_order: int


def records_in(path: Path) -> Iterator[Record]:
    """Those games of a `games` file that can be read, and that still hash to their ids."""
    for row in _rows_in(path):
        with suppress(ValueError, TypeError, LookupError, RuntimeError):
            game = game_from(row)
            if game.game_id == row["game_id"]:
                yield Record(row["game_id"], game, Recipe.stored_in(row), row["import_order"])


class Recovery(NamedTuple):
    """A manifest, and the records that were found beside it."""

    manifest: Manifest  # with those records as parts, whose other tables wait to be derived again
    found: dict[str, list[str]]  # the ids of their games, by the part's name
    deleted: dict[str, set[str]]  # those of them that have been deleted since, by the part's name

    def lacking(self, folder: Path) -> set[str]:
        """The ids of the games that were found, and that no sound listed part holds."""
        ids = {i for name, ids in self.found.items() for i in ids if i not in self.deleted[name]}
        for part in self.manifest.parts if ids else ():
            path = part_path(folder, GAMES, part)
            if part.name not in self.found and not fault_in(path, part.files[GAMES]):
                ids.difference_update(pq.read_table(path, columns=["game_id"])[0].to_pylist())
        return ids


def recover(folder: Path) -> Recovery:
    """Find the records that the manifest lacks, as it is lost or an old copy. It writes nothing."""
    try:
        listed = read_manifest(folder)
    except LostManifestError:
        listed = Manifest()
    records = [path for path in unlisted_files(folder, listed) if path.parent.name == GAMES]
    useless = leftovers(folder, listed)
    manifest = replace(listed, retired=tuple(sorted(useless)))
    paths = [path for path in records if path.stem not in useless]
    deletions = _deletions(folder, listed) if paths or not is_complete(folder, listed) else {}
    found, deleted = {}, {}
    # The listed games that a later change has moved or removed.
    changed = {game_id for game_id, revision in deletions.items() if revision > listed.revision}
    for path in paths:
        orders = {record.game_id: record.import_order for record in records_in(path)}
        manifest = _adopting(manifest, path, list(orders.values()))
        revision = manifest.parts[-1].revision
        found[path.stem] = list(orders)
        deleted[path.stem] = {game_id for game_id in orders if deletions.get(game_id, 0) > revision}
        if revision > listed.revision:
            changed.update(i for i, order in orders.items() if order < listed.next_import_order)
    manifest = replace(manifest, revision=max([manifest.revision, *deletions.values()]))
    if changed:
        manifest = _without_replaced_parts(folder, manifest, len(changed))
    return Recovery(manifest, found, deleted)


def set_aside(folder: Path, path: Path) -> Path:
    """Keep a copy of a record, where no sweep and no reader goes."""
    (folder / DAMAGED).mkdir(exist_ok=True)
    return Path(shutil.copyfile(path, folder / DAMAGED / f"{path.name}.damaged"))


def _deletions(folder: Path, listed: Manifest) -> dict[str, int]:
    """If the annotations cannot say, a deleted game comes back: that loses nothing."""
    with suppress(LibraryError):
        return Annotations(folder).deletions(at_latest=listed.revision)
    return {}


def _adopting(manifest: Manifest, path: Path, orders: list[int]) -> Manifest:
    # Only the record is trusted, and only if it reads whole. The rest wait to be derived again.
    files = dict.fromkeys(TABLES, _NO_FILE)
    if orders and len(orders) == pq.read_metadata(path).num_rows:
        files[GAMES] = fingerprint(path)
    part = Part(path.stem, len(orders), files)
    return replace(
        manifest,
        revision=max(manifest.revision, part.revision),
        next_import_order=max(manifest.next_import_order, max(orders, default=-1) + 1),
        parts=(*manifest.parts, part),
    )


def _without_replaced_parts(folder: Path, manifest: Manifest, accounted_for: int) -> Manifest:
    """An old manifest lists parts that have since been merged or rewritten. They are no loss, if
    as many of its games were found in newer parts or were deleted.
    """
    gone = [p for p in manifest.parts if not any(part_path(folder, t, p).exists() for t in TABLES)]
    if sum(part.games for part in gone) > accounted_for:
        return manifest
    return replace(manifest, parts=tuple(part for part in manifest.parts if part not in gone))


def _rows_in(path: Path) -> Iterator[dict[str, Any]]:
    """pyarrow reads here because it raises on damage, where polars may panic."""
    unreadable = (OSError, ValueError, OverflowError, pa.ArrowException)
    with suppress(*unreadable), pq.ParquetFile(path) as file:
        for rows in file.iter_batches(_ROWS_AT_ONCE):
            rows.validate(full=True)
            yield from rows.to_pylist()
