"""The kinds of work that a job does: importing, and reviewing again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from hanabi_logs import formats
from hanabi_logs.library import ImportRemark, ImportReport, Topic
from hanabi_logs.review import Settings
from hanabi_logs.wording import counted
from hanabi_logs.workflows.downloads import Download
from hanabi_logs.workflows.jobs import POLL_SECONDS, Job
from hanabi_logs.workflows.team_download import TeamDownload
from hanabi_logs.workflows.warm_up import warm_up


@dataclass(frozen=True)
class Import:
    """Import some files, each a name and its content, and what a download brings."""

    settings: Settings
    files: Sequence[tuple[str, bytes]] = field(default=(), repr=False)
    download: Download | TeamDownload | None = None
    variant: str | None = None

    def __call__(self, job: Job) -> None:
        files, refusals = list(self.files), list[str]()
        if self.download:
            site, logs, refusals, warnings = self.download.fetch(job)
            files += [(site, b"".join(logs))] if logs else []
            job.notes += warnings
        job.advance("Reading the logs")
        total = sum(1 for name, data in files for _ in formats.scan_bytes(data, name))
        if total:
            job.report = job.library.import_bytes(
                files, self.settings, variant=self.variant, progress=_reviewing(job, total)
            )
        job.report.record([], [ImportRemark(Topic.REFUSAL, refusal) for refusal in refusals])


@dataclass(frozen=True)
class ReviewAgain:
    game_ids: Sequence[str]
    settings: Settings

    def __call__(self, job: Job) -> None:
        job.summary = lambda report: f"Reviewed {counted(report.reviewed_again, 'game')} again."
        progress = _reviewing(job, len(self.game_ids))
        job.report = job.library.review_again(self.game_ids, self.settings, progress=progress)


@dataclass(frozen=True)
class BringUpToDate:
    game_ids: Sequence[str]

    def __call__(self, job: Job) -> None:
        job.summary = lambda report: f"Updated {counted(report.reviewed_again, 'review')}."
        progress = _reviewing(job, len(self.game_ids))
        job.report = job.library.bring_up_to_date(self.game_ids, progress=progress)


def _reviewing(job: Job, total: int) -> Callable[[ImportReport], None]:
    """Wait for the engine, and give the callback by which the library tells of its progress."""

    def tell(report: ImportReport) -> None:
        job.report = report
        done = min(total, report.kept + report.refused + report.skipped)
        job.advance(f"Reviewed {done:,} of {total:,}", done, total)

    engine = warm_up()
    while engine.is_alive():
        job.advance("Starting the engine. On the very first run, that takes about a minute")
        engine.join(POLL_SECONDS)
    tell(job.report)
    return tell
