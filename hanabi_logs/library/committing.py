"""Adding a finished batch to the library. Duplicates are settled here, under the lock."""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress, count
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
from msgspec.structs import replace

from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.compaction import compact
from hanabi_logs.library.files import parquet_writer, seal
from hanabi_logs.library.index import index_of, stored_rows
from hanabi_logs.library.manifest import Manifest, Part
from hanabi_logs.library.merging import MERGED_COLUMNS
from hanabi_logs.library.records import game_from, record_columns
from hanabi_logs.library.report import ImportRemark, Topic, label
from hanabi_logs.library.reviews import corrections_in
from hanabi_logs.library.schemas import ARROW_SCHEMAS, GAMES
from hanabi_logs.library.work import BASIS_COLUMNS, Done
from hanabi_logs.library.writing import (
    PendingPart,
    Staged,
    discard,
    locked,
    merge,
    new_file,
    publish,
    rewrite,
)
from hanabi_logs.rules import Game

_REPEAT = "the library has this deck and these moves under other names, id or options too"


class Committed(NamedTuple):
    added: int = 0
    reviewed_again: int = 0
    merged: int = 0
    remarks: Sequence[ImportRemark] = ()
    overtaken: Sequence[Game] = ()  # changed by someone else since the work on them began


def commit(folder: Path, stage: Path, done: Done) -> Committed:
    """Publish the new games, the new reviews, and what the logs add to stored games.

    Games that were overtaken are left out. The caller has the work on them done again.
    """
    games = ARROW_SCHEMAS[GAMES].empty_table() if done.games is None else done.games
    ids = games["game_id"].to_pylist()
    if not ids and not done.merged:
        discard(done.files)
        return Committed()
    with locked(folder) as manifest:
        concerned = list(dict.fromkeys([*ids, *done.merged]))
        stored = stored_rows(folder, manifest, concerned, ["import_order", *BASIS_COLUMNS])
        orders = {game_id: row.pop("import_order") for game_id, row in stored.items()}
        overtaken = {i for i in concerned if stored.get(i) != done.basis.get(i)}
        overtaken.update(_corrected_since(folder, games))
        is_new = [game_id not in stored and game_id not in overtaken for game_id in ids]
        new = dict(zip(compress(ids, is_new), count(manifest.next_import_order)))
        replaced = stored.keys() - overtaken - done.failed
        again = {game_id: orders[game_id] for game_id in ids if game_id in replaced}
        merged = {i: game for i, game in done.merged.items() if i not in overtaken}
        remarks = [*_remarks(folder, manifest, games, is_new)]
        remarks += _new_dates(merged, stored)
        parts = _stored_parts(folder, stage, manifest, again, merged)
        if new or again:
            parts.append(draft_of(stage, games, done.files, new | again))
        else:
            discard(done.files)
        if new or again or merged:
            manifest = replace(manifest, next_import_order=manifest.next_import_order + len(new))
            compact(folder, stage, publish(folder, manifest, parts))
    return Committed(len(new), len(again), len(merged), remarks, _games(done, overtaken))


def draft_of(
    stage: Path, games: pa.Table, files: dict[str, Staged], order: dict[str, int]
) -> PendingPart:
    """A part with those of the batch's games that `order` gives an `import_order`."""
    ids = games["game_id"].to_pylist()
    column = pa.array([order.get(game_id) for game_id in ids], pa.int64())
    games = games.set_column(games.schema.get_field_index("import_order"), "import_order", column)
    if left_out := [game_id for game_id in ids if game_id not in order]:
        games = games.filter(column.is_valid())
        whole, files = files, {t: rewrite(stage, t, [f.path], left_out) for t, f in files.items()}
        discard(whole)
    return PendingPart(len(games), files | {GAMES: _staged_records(stage, games)})


def _staged_records(stage: Path, games: pa.Table) -> Staged:
    path = new_file(stage)
    with parquet_writer(path, GAMES) as writer:
        writer.write_table(games)
    return Staged(path, seal(path))


def _corrected_since(folder: Path, games: pa.Table) -> Iterator[str]:
    """The full reviews that were not given the corrections as they are now."""
    if all(games["quick"].to_pylist()):
        return
    corrections = Annotations(folder).last_word().corrections
    for row in games.select(["game_id", "quick", "corrections"]).to_pylist():
        if not row["quick"] and corrections_in(row) != corrections.get(row["game_id"], ()):
            yield row["game_id"]


def _games(done: Done, game_ids: set[str]) -> list[Game]:
    """These games, as the work left them."""
    games = {game_id: game for game_id, game in done.merged.items() if game_id in game_ids}
    if game_ids and done.games is not None:
        rows = done.games.to_pylist()
        games |= {row["game_id"]: game_from(row) for row in rows if row["game_id"] in game_ids}
    return list(games.values())


def _stored_parts(
    folder: Path, stage: Path, manifest: Manifest, without: Collection[str], merged: dict[str, Game]
) -> list[Part | PendingPart]:
    """The library's parts without some games, and with the merged records of others."""
    index = index_of(folder, "game_id")
    staying = {game_id: game for game_id, game in merged.items() if game_id not in without}
    to_amend = {part.name for part in index.holders(manifest, list(staying)) if part}
    to_rewrite = to_amend | {part.name for part in index.holders(manifest, list(without)) if part}
    parts: list[Part | PendingPart] = list(manifest.parts)
    for place, part in enumerate(manifest.parts):
        if part.name in to_rewrite:
            draft = merge(folder, stage, [part], without)
            parts[place] = _amended(stage, draft, staying) if part.name in to_amend else draft
    return [part for part in parts if part.games]


def _amended(stage: Path, draft: PendingPart, merged: dict[str, Game]) -> PendingPart:
    """The reviews stay as they are."""
    old = draft.files[GAMES]
    rows = pq.read_table(old.path).to_pylist()
    for row in rows:
        if game := merged.get(row["game_id"]):
            columns = record_columns([game])
            row.update({name: columns[name][0] for name in MERGED_COLUMNS})
    records = _staged_records(stage, pa.Table.from_pylist(rows, ARROW_SCHEMAS[GAMES]))
    discard({GAMES: old})
    return draft._replace(files=draft.files | {GAMES: records})


def _new_dates(
    merged: dict[str, Game], stored: dict[str, dict[str, Any]]
) -> Iterator[ImportRemark]:
    for game_id, game in merged.items():
        old, new = stored[game_id]["played_at"], game.played_at
        if old and new and old.date() != new.date():
            text = f"its date was {old:%Y-%m-%d}, and is now {new:%Y-%m-%d}"
            yield ImportRemark(Topic.WARNING, f"{label(game.source, game.source_id)}: {text}")


def _remarks(
    folder: Path, manifest: Manifest, games: pa.Table, is_new: list[bool]
) -> Iterator[ImportRemark]:
    names = ("play_id", "source", "source_id", "warnings")
    plays, *columns = (list(compress(games[name].to_pylist(), is_new)) for name in names)
    holders = index_of(folder, "play_id").holders(manifest, plays)
    seen = set()
    for play, holder, source, source_id, warnings in zip(plays, holders, *columns, strict=True):
        for warning in warnings:
            yield ImportRemark(Topic.WARNING, f"{label(source, source_id)}: {warning}")
        if holder or play in seen:
            yield ImportRemark(Topic.REPEAT, f"{label(source, source_id)}: {_REPEAT}")
        seen.add(play)
