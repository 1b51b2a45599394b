"""Adding a finished batch to the library. Duplicates are settled here, under the lock."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
from msgspec.structs import replace

from hanabi_logs.library.compaction import compact
from hanabi_logs.library.files import parquet_writer, seal
from hanabi_logs.library.index import index_of, stored_rows
from hanabi_logs.library.manifest import Manifest
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.report import Remark, Topic, label
from hanabi_logs.library.schemas import GAMES
from hanabi_logs.library.writing import (
    Draft,
    Staged,
    locked,
    new_file,
    parts_without,
    publish,
    rewrite,
)

_REPEAT = "the library has this deck and these moves under other names, id or options too"


class Committed(NamedTuple):
    added: int = 0
    reviewed_again: int = 0
    remarks: Sequence[Remark] = ()


def commit(
    folder: Path, stage: Path, games: pa.Table, files: dict[str, Staged], *, forced: Recipe | None
) -> Committed:
    """Publish the games that are new or better reviewed.

    With `forced`, every stored game that was reviewed that way is replaced, and none is added.
    """
    ids = games["game_id"].to_pylist()
    with locked(folder) as manifest:
        stored = stored_rows(folder, manifest, ids, ["game_id", "import_order", *Recipe._fields])
        new = [] if forced else [game_id for game_id in ids if game_id not in stored]
        again = [
            row["game_id"]
            for row in _rows_of(games, stored, ["game_id", *Recipe._fields])
            if _replaces(Recipe.stored_in(row), Recipe.stored_in(stored[row["game_id"]]), forced)
        ]
        if not new and not again:
            _discard(files)
            return Committed()
        order = {game_id: stored[game_id]["import_order"] for game_id in again}
        order |= {game_id: n for n, game_id in enumerate(new, manifest.next_import_order)}
        remarks = list(
            _remarks(folder, manifest, games.filter([i in order and i not in stored for i in ids]))
        )
        holders = [part for part in index_of(folder, "game_id").holders(manifest, again) if part]
        parts = parts_without(folder, stage, manifest.parts, holders, again)
        manifest = replace(manifest, next_import_order=manifest.next_import_order + len(new))
        manifest = publish(folder, manifest, [*parts, draft_of(stage, games, files, order)])
        compact(folder, stage, manifest)
    return Committed(len(new), len(again), remarks)


def draft_of(
    stage: Path, games: pa.Table, files: dict[str, Staged], order: dict[str, int]
) -> Draft:
    """A part with those of the batch's games that `order` gives an `import_order`."""
    ids = games["game_id"].to_pylist()
    column = pa.array([order.get(game_id) for game_id in ids], pa.int64())
    games = games.set_column(games.schema.get_field_index("import_order"), "import_order", column)
    if left_out := [game_id for game_id in ids if game_id not in order]:
        games = games.filter(column.is_valid())
        whole, files = files, {t: rewrite(stage, t, [f.path], left_out) for t, f in files.items()}
        _discard(whole)
    path = new_file(stage)
    with parquet_writer(path, GAMES) as writer:
        writer.write_table(games)
    return Draft(len(games), files | {GAMES: Staged(path, seal(path))})


def _replaces(recipe: Recipe, stored: Recipe, forced: Recipe | None) -> bool:
    return recipe == forced if forced else recipe.improves_on(stored)


def _rows_of(games: pa.Table, ids: Collection[str], columns: list[str]) -> list[dict[str, Any]]:
    if not ids:
        return []
    return [row for row in games.select(columns).to_pylist() if row["game_id"] in ids]


def _remarks(folder: Path, manifest: Manifest, added: pa.Table) -> Iterator[Remark]:
    plays = added["play_id"].to_pylist()
    holders = index_of(folder, "play_id").holders(manifest, plays)
    columns = (added[name].to_pylist() for name in ("source", "source_id", "warnings"))
    seen = set()
    for play, holder, source, source_id, warnings in zip(plays, holders, *columns, strict=True):
        for warning in warnings:
            yield Remark(Topic.WARNING, f"{label(source, source_id)}: {warning}")
        if holder or play in seen:
            yield Remark(Topic.REPEAT, f"{label(source, source_id)}: {_REPEAT}")
        seen.add(play)


def _discard(files: dict[str, Staged]) -> None:
    for file in files.values():
        file.path.unlink()
