"""Deriving every table again from the stored games, one part at a time."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq
from msgspec.structs import replace

from hanabi_logs.library.batches import cut
from hanabi_logs.library.committing import draft_of
from hanabi_logs.library.errors import LibraryError, LostManifestError
from hanabi_logs.library.index import index_of
from hanabi_logs.library.manifest import MANIFEST, Part, data_files, read_manifest, write_manifest
from hanabi_logs.library.reading import fault_in, part_path, read_latest
from hanabi_logs.library.recipe import QUICK
from hanabi_logs.library.report import ImportRemark, ImportReport, Progress, Topic
from hanabi_logs.library.request import Request
from hanabi_logs.library.salvage import Record, Recovery, records_in, recover, set_aside
from hanabi_logs.library.schemas import GAMES
from hanabi_logs.library.storing import learn_from_teams
from hanabi_logs.library.work import Done, Task
from hanabi_logs.library.workers import Workers, run_in_order
from hanabi_logs.library.writing import (
    PendingPart,
    join,
    locked,
    parts_without,
    publish,
    staging,
    write_lock,
)
from hanabi_logs.wording import counted

_Finished = dict[str, list[Part | PendingPart]]  # what takes the place of a part, by its name


class _Step(NamedTuple):
    """What a task is for."""

    part: Part
    orders: dict[str, int]  # the `import_order` of each game that the part keeps
    is_last: bool


def rebuild_library(
    folder: Path, *, jobs: int = 1, progress: Progress | None = None
) -> ImportReport:
    """Each game is reviewed as it was before. Readers go on meanwhile; other writers wait."""
    with suppress(LostManifestError):
        if not read_manifest(folder).parts and not data_files(folder):
            raise LibraryError(f"there are no games in {folder} to rebuild from")
    report = ImportReport()
    with write_lock(folder):
        recovery = recover(folder)
        manifest, remarks = recovery.manifest, _taken_back(folder, recovery)
        write_manifest(folder, manifest)
        with staging(folder) as stage:
            rebuild = _Rebuild(folder, stage, recovery.deleted, remarks)
            for done, finished in rebuild.run(manifest.parts, Workers(jobs)):
                if finished:
                    manifest = publish(folder, manifest, _replacing(manifest.parts, finished))
                report.reviewed_again += len(done.game_ids)
                report.record(done.game_ids, [*remarks, *done.remarks])
                remarks.clear()
                if progress:
                    progress(report)
            learn_from_teams(folder, stage, Workers(jobs), report, progress)
    return report


def take_back(folder: Path, stage: Path, workers: Workers) -> list[ImportRemark]:
    """Rebuild only the records that the manifest lacks, and publish them in one step.

    Where a game is held twice, the newer part has it.
    """
    with locked(folder) as old:
        recovery = recover(folder)
        if recovery.manifest.parts == old.parts:
            return []
        manifest, remarks = recovery.manifest, _taken_back(folder, recovery)
        found = [part for part in manifest.parts if part.name in recovery.found]
        listed = replace(manifest, parts=manifest.parts[: len(manifest.parts) - len(found)])
        newest = {game_id: name for name, ids in recovery.found.items() for game_id in ids}
        held = read_latest(folder, lambda _: index_of(folder, "game_id").holders(listed, [*newest]))
        holders = {game_id: part for game_id, part in zip(newest, held, strict=True) if part}
        staying = {game_id for game_id, part in holders.items() if part.name > newest[game_id]}
        rebuild, made = _Rebuild(folder, stage, recovery.deleted, remarks), _Finished()
        rebuild.seen |= staying
        for done, finished in rebuild.run(found, workers):
            remarks += done.remarks
            made |= finished
        moved = (holders.keys() & rebuild.seen) - staying
        losing = [holders[game_id] for game_id in moved]
        parts = parts_without(folder, stage, listed.parts, losing, moved)
        publish(folder, manifest, [*parts, *_replacing(found, made)])
    return remarks


def _taken_back(folder: Path, recovery: Recovery) -> list[ImportRemark]:
    games = len(recovery.lacking(folder))
    text = f"{folder / MANIFEST} lacked {counted(games, 'stored game')}, now taken back"
    return [ImportRemark(Topic.WARNING, text)] if games else []


def _replacing(parts: Sequence[Part], finished: _Finished) -> list[Part | PendingPart]:
    return [new for part in parts for new in finished.get(part.name, [part])]


class _Rebuild:
    def __init__(
        self, folder: Path, stage: Path, deleted: dict[str, set[str]], remarks: list[ImportRemark]
    ) -> None:
        """`deleted` is as in a `Recovery`. It adds to `remarks`."""
        self.folder, self.stage, self.deleted, self.remarks = folder, stage, deleted, remarks
        self.steps: deque[_Step] = deque()  # of the tasks that are under way
        self.seen: set[str] = set()

    def run(self, parts: Sequence[Part], workers: Workers) -> Iterator[tuple[Done, _Finished]]:
        """Each batch, with the part that it completes, if any."""
        drafts: list[PendingPart] = []
        with closing(run_in_order(self._tasks(parts), workers)) as results:
            for done in results:
                step = self.steps.popleft()
                drafts += self._drafts(done, step)
                if step.is_last:
                    yield done, {step.part.name: [join(self.stage, drafts)] if drafts else []}
                    drafts = []
                else:
                    yield done, {}

    def _tasks(self, parts: Sequence[Part]) -> Iterator[Task]:
        """Newest first: should a recovered library hold a game twice, its later review stays."""
        for part in sorted(parts, key=lambda part: part.name, reverse=True):
            records = [record for record in self._records(part) if record.game_id not in self.seen]
            orders = {record.game_id: record.import_order for record in records}
            self.seen.update(orders)
            tasks = [
                Task(self.folder, self.stage, batch, Request(recipe.today()), as_new=True)
                for recipe, alike in groupby(records, lambda record: record.recipe)
                for batch in cut((record.game for record in alike), quick=recipe.quick)
            ]
            if not tasks:  # an empty one has the part removed in its turn
                tasks = [Task(self.folder, self.stage, [], Request(QUICK), as_new=True)]
            for task in tasks:
                self.steps.append(_Step(part, orders, task is tasks[-1]))
                yield task

    def _records(self, part: Part) -> list[Record]:
        path = part_path(self.folder, GAMES, part)
        records = list(records_in(path))
        fault = fault_in(path, part.files[GAMES])
        if not fault and len(records) < pq.read_metadata(path).num_rows:
            raise _not_reproducible(f"some games of {path} cannot be read")
        if fault:
            text = f"{path} was {fault}; {len(records):,} of its games were saved"
            lost = len(records) < part.games or not records
            if lost:
                text += ". Import the logs again to get the others back"
            if path.exists():
                text += f". The file is kept as {set_aside(self.folder, path)}"
            self.remarks.append(ImportRemark(Topic.LOSS if lost else Topic.WARNING, text))
        deleted = self.deleted.get(part.name, set())
        if left_out := len(deleted - self.seen):
            text = f"{path} held {counted(left_out, 'game')} that you had deleted"
            kept_as = set_aside(self.folder, path)
            self.remarks.append(
                ImportRemark(Topic.WARNING, f"{text}. The file is kept as {kept_as}")
            )
        return [record for record in records if record.game_id not in deleted]

    def _drafts(self, done: Done, step: _Step) -> list[PendingPart]:
        for topic, text in done.remarks:
            if topic is Topic.REFUSAL:
                raise _not_reproducible(text)
        if done.games is None:
            return []
        return [draft_of(self.stage, done.games, done.files, step.orders)]


def _not_reproducible(what: str) -> LibraryError:
    """Dropping a game that an earlier version stored would be worse than stopping."""
    return LibraryError(f"the rebuild stopped, with no game lost: {what}")
