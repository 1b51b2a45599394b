"""An import: batches go out to workers, and are committed one by one in the input's order."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from hanabi_logs.library.batches import Item, cut
from hanabi_logs.library.committing import Committed, commit
from hanabi_logs.library.migration import migrate
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.report import ImportReport, Progress
from hanabi_logs.library.work import Task
from hanabi_logs.library.workers import Workers, run_in_order
from hanabi_logs.library.writing import staging


def import_items(
    folder: Path,
    items: Iterable[Item],
    recipe: Recipe,
    *,
    workers: Workers,
    progress: Progress | None,
    variant: str | None = None,
    force: bool = False,
    report: ImportReport | None = None,
) -> ImportReport:
    """Whatever stops it, the batches committed so far stay, and the same call finishes the job.

    It adds to `report`, if one is given.
    """
    report = report or ImportReport()
    with staging(folder) as stage:
        migrate(folder, stage)
        batches = cut(items, quick=recipe.quick)
        tasks = (Task(folder, stage, batch, recipe, variant, force) for batch in batches)
        with closing(run_in_order(tasks, workers)) as results:
            for done in results:
                committed = Committed()
                if done.games is not None:
                    forced = recipe if force else None
                    committed = commit(folder, stage, done.games, done.files, forced=forced)
                _count(report, len(done.game_ids), committed)
                report.record(done.game_ids, [*done.remarks, *committed.remarks])
                if progress:
                    progress(report)
    return report


def _count(report: ImportReport, games: int, committed: Committed) -> None:
    report.added += committed.added
    report.reviewed_again += committed.reviewed_again
    report.already_there += games - committed.added - committed.reviewed_again
