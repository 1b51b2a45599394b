"""Getting the games back from a library whose manifest or records are damaged."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
from msgspec.structs import replace

from hanabi_logs.library.errors import LostManifestError
from hanabi_logs.library.files import Fingerprint, fingerprint
from hanabi_logs.library.manifest import Manifest, Part, read_manifest, unlisted_files
from hanabi_logs.library.reading import is_complete
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.records import game_from
from hanabi_logs.library.schemas import GAMES, TABLES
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


def recovered_manifest(folder: Path) -> Manifest:
    """The manifest. If it is lost, or lists files that are gone, it gains every record found."""
    try:
        manifest = read_manifest(folder)
        if is_complete(folder, manifest):
            return manifest
    except LostManifestError:
        manifest = Manifest()
    for path in unlisted_files(folder, manifest):
        if path.parent.name == GAMES:
            manifest = _adopting(manifest, path)
    return manifest


def set_aside(folder: Path, path: Path) -> Path:
    """Keep a copy of a damaged record, where no sweep and no reader goes."""
    (folder / DAMAGED).mkdir(exist_ok=True)
    return Path(shutil.copyfile(path, folder / DAMAGED / f"{path.name}.damaged"))


def _adopting(manifest: Manifest, path: Path) -> Manifest:
    orders = [record.import_order for record in records_in(path)]
    # Only the record is trusted, and only if it reads whole. The rest wait to be derived again.
    files = dict.fromkeys(TABLES, _NO_FILE)
    if orders and len(orders) == pq.read_metadata(path).num_rows:
        files[GAMES] = fingerprint(path)
    return replace(
        manifest,
        revision=max(manifest.revision, int(path.stem.partition("-")[0])),
        next_import_order=max(manifest.next_import_order, max(orders, default=-1) + 1),
        parts=(*manifest.parts, Part(path.stem, len(orders), files)),
    )


def _rows_in(path: Path) -> Iterator[dict[str, Any]]:
    """pyarrow reads here because it raises on damage, where polars may panic."""
    unreadable = (OSError, ValueError, OverflowError, pa.ArrowException)
    with suppress(*unreadable), pq.ParquetFile(path) as file:
        for rows in file.iter_batches(_ROWS_AT_ONCE):
            rows.validate(full=True)
            yield from rows.to_pylist()
