"""An import: batches go out to workers, and are committed one by one in the input's order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import product
from pathlib import Path

from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.batches import Item, cut
from hanabi_logs.library.migration import migrate
from hanabi_logs.library.rebuilding import take_back
from hanabi_logs.library.report import ImportReport, Progress
from hanabi_logs.library.request import Request
from hanabi_logs.library.storing import learn_from_teams, store
from hanabi_logs.library.work import Task
from hanabi_logs.library.workers import Workers, run_in_order
from hanabi_logs.library.writing import staging


def import_items(
    folder: Path,
    items: Iterable[Item],
    request: Request,
    *,
    workers: Workers,
    progress: Progress | None,
    variant: str | None = None,
    tags: Sequence[str] = (),
    report: ImportReport | None = None,
) -> ImportReport:
    """Whatever stops it, the batches committed so far stay, and the same call finishes the job.

    It adds to `report`, if one is given.
    """
    report, to_tag = report or ImportReport(), defaultdict[str, set[str]](set)
    with staging(folder) as stage:
        if remarks := take_back(folder, stage, workers):
            report.record([], remarks)
            if progress:
                progress(report)
        migrate(folder, stage)
        task = Task(folder, stage, [], request, variant)
        tasks = (task._replace(items=batch) for batch in cut(items, quick=request.recipe.quick))
        try:
            with closing(run_in_order(tasks, workers)) as results:
                for done in results:
                    store(task, done, report)
                    for game_id, tag in (*product(done.game_ids, tags), *done.tags):
                        to_tag[tag].add(game_id)
                    if progress:
                        progress(report)
        finally:  # not after each batch, as the annotations are written whole
            if to_tag:
                Annotations(folder).tag_each(to_tag)
        if not request.recipe.quick:
            learn_from_teams(folder, stage, workers, report, progress)
    return report
