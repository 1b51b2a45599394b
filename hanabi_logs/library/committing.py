"""Adding a finished batch to the library. Duplicates are settled here, under the lock."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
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
    discard,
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

    With `forced`, every stored game is replaced, unless its review failed, and none is added.
    """
    ids = games["game_id"].to_pylist()
    with locked(folder) as manifest:
        stored = stored_rows(folder, manifest, ids, ["game_id", "import_order", *Recipe._fields])
        is_new = [not forced and game_id not in stored for game_id in ids]
        new = dict(zip(compress(ids, is_new), count(manifest.next_import_order)))
        again = dict(_better_reviewed(games, stored, forced))
        if not new and not again:
            discard(files)
            return Committed()
        remarks = list(_remarks(folder, manifest, games.filter(is_new)))
        holders = index_of(folder, "game_id").holders(manifest, list(again))
        parts = parts_without(folder, stage, manifest.parts, list(filter(None, holders)), again)
        draft = draft_of(stage, games, files, new | again)
        manifest = replace(manifest, next_import_order=manifest.next_import_order + len(new))
        compact(folder, stage, publish(folder, manifest, [*parts, draft]))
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
        discard(whole)
    path = new_file(stage)
    with parquet_writer(path, GAMES) as writer:
        writer.write_table(games)
    return Draft(len(games), files | {GAMES: Staged(path, seal(path))})


def _better_reviewed(
    games: pa.Table, stored: dict[str, dict[str, Any]], forced: Recipe | None
) -> Iterator[tuple[str, int]]:
    """The id and `import_order` of each stored game whose review the batch replaces."""
    for row in games.select(["game_id", *Recipe._fields]).to_pylist() if stored else ():
        recipe, old = Recipe.stored_in(row), stored.get(row["game_id"])
        if old and (
            recipe.quick == forced.quick if forced else recipe.improves_on(Recipe.stored_in(old))
        ):
            yield old["game_id"], old["import_order"]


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
