"""Storing finished batches, and then the reviews that they change in their teams' other games."""

from contextlib import closing
from pathlib import Path

from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.batches import cut
from hanabi_logs.library.committing import commit
from hanabi_logs.library.pooling import to_read_again
from hanabi_logs.library.reading import is_among, read_latest, scan_parts
from hanabi_logs.library.records import game_from
from hanabi_logs.library.report import ImportReport, Progress
from hanabi_logs.library.request import Request
from hanabi_logs.library.schemas import GAMES
from hanabi_logs.library.work import Done, Task, run_task
from hanabi_logs.library.workers import Workers, run_in_order


def store(task: Task, done: Done, report: ImportReport) -> None:
    """A game that someone else has changed meanwhile is worked on again, as it is now."""
    game_ids, remarks = done.game_ids, list(done.remarks)
    report.already_there += len(game_ids)
    while True:
        committed = commit(task.folder, task.stage, done)
        report.added += committed.added
        report.reviewed_again += committed.reviewed_again
        report.already_there -= committed.added + committed.reviewed_again
        report.merged += committed.merged
        remarks += committed.remarks
        if not committed.overtaken:
            break
        done = run_task(task._replace(items=committed.overtaken))
        remarks += [remark for remark in done.remarks if remark not in remarks]
    report.record(game_ids, remarks)


def learn_from_teams(
    folder: Path, stage: Path, workers: Workers, report: ImportReport, progress: Progress | None
) -> None:
    """Review again the games that the rest of their team's games show in another light.

    Each game's evidence is its own, so the outcome does not depend on the order of the imports.
    """
    stored = read_latest(folder, lambda manifest: scan_parts(folder, GAMES, manifest.parts))
    learned = to_read_again(stored, Annotations(folder).last_word())
    if not learned:
        return
    rows = stored.filter(is_among(learned)).sort("import_order").collect()
    games = map(game_from, rows.iter_rows(named=True))
    task = Task(folder, stage, [], Request.to_bring_up_to_date(quick=False), learned=learned)
    tasks = (task._replace(items=batch) for batch in cut(games, quick=False))
    with closing(run_in_order(tasks, workers)) as results:
        for done in results:
            store(task, done, ImportReport())
            report.record([], ())
            if progress:
                progress(report)
