"""Deriving every table again from the stored games, one part at a time."""

from collections import deque
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq

from hanabi_logs.library.batches import cut
from hanabi_logs.library.committing import draft_of
from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.manifest import Manifest, Part, data_files, write_manifest
from hanabi_logs.library.reading import fault_in, part_path
from hanabi_logs.library.recipe import QUICK
from hanabi_logs.library.report import ImportReport, Progress, Remark, Topic
from hanabi_logs.library.salvage import Record, records_in, recovered_manifest, set_aside
from hanabi_logs.library.schemas import GAMES
from hanabi_logs.library.work import Done, Task
from hanabi_logs.library.workers import Workers, run_in_order
from hanabi_logs.library.writing import Draft, join, publish, staging, write_lock


class _Step(NamedTuple):
    """What a task is for."""

    part: Part
    orders: dict[str, int]  # the `import_order` of each game that the part keeps
    is_last: bool


def rebuild_library(
    folder: Path, *, jobs: int = 1, progress: Progress | None = None
) -> ImportReport:
    """Each game is reviewed as it was before. Readers go on meanwhile; other writers wait."""
    if not recovered_manifest(folder).parts and not data_files(folder):
        raise LibraryError(f"there are no games in {folder} to rebuild from")
    with write_lock(folder):
        manifest = recovered_manifest(folder)
        write_manifest(folder, manifest)
        with staging(folder) as stage:
            return _Rebuild(folder, stage, manifest).run(Workers(jobs), progress)


class _Rebuild:
    def __init__(self, folder: Path, stage: Path, manifest: Manifest) -> None:
        self.folder, self.stage, self.manifest = folder, stage, manifest
        self.steps: deque[_Step] = deque()  # of the tasks that are under way
        self.remarks: list[Remark] = []
        self.seen: set[str] = set()

    def run(self, workers: Workers, progress: Progress | None) -> ImportReport:
        report, drafts = ImportReport(), list[Draft]()
        with closing(run_in_order(self._tasks(), workers)) as results:
            for done in results:
                step = self.steps.popleft()
                drafts += self._drafts(done, step)
                if step.is_last:
                    self._replace(step.part, drafts)
                    drafts = []
                report.reviewed_again += len(done.game_ids)
                report.record(done.game_ids, [*self.remarks, *done.remarks])
                self.remarks.clear()
                if progress:
                    progress(report)
        return report

    def _tasks(self) -> Iterator[Task]:
        """Newest first: should a recovered library hold a game twice, its later review stays."""
        for part in sorted(self.manifest.parts, key=lambda part: part.name, reverse=True):
            records = [record for record in self._records(part) if record.game_id not in self.seen]
            orders = {record.game_id: record.import_order for record in records}
            self.seen.update(orders)
            tasks = [
                Task(self.folder, self.stage, batch, recipe.today(), force=True)
                for recipe, alike in groupby(records, lambda record: record.recipe)
                for batch in cut((record.game for record in alike), quick=recipe.quick)
            ]
            if not tasks:  # an empty one has the part removed in its turn
                tasks = [Task(self.folder, self.stage, [], QUICK, force=True)]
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
            self.remarks.append(Remark(Topic.LOSS if lost else Topic.WARNING, text))
        return records

    def _drafts(self, done: Done, step: _Step) -> list[Draft]:
        for topic, text in done.remarks:
            if topic is Topic.REFUSAL:
                raise _not_reproducible(text)
        if done.games is None:
            return []
        return [draft_of(self.stage, done.games, done.files, step.orders)]

    def _replace(self, part: Part, drafts: list[Draft]) -> None:
        parts: list[Part | Draft] = list(self.manifest.parts)
        place = parts.index(part)
        parts[place : place + 1] = [join(self.stage, drafts)] if drafts else []
        self.manifest = publish(self.folder, self.manifest, parts)


def _not_reproducible(what: str) -> LibraryError:
    """Dropping a game that an earlier version stored would be worse than stopping."""
    return LibraryError(f"the rebuild stopped, with no game lost: {what}")
