"""Long work on the library. It runs in threads of the server, so it outlives reruns and tabs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Lock, Thread
from typing import NamedTuple, TypeAlias
from uuid import uuid4

from hanabi_logs.library import ImportReport, Library
from hanabi_logs.rules import HanabiLogsError

Work: TypeAlias = Callable[["Job"], None]
POLL_SECONDS = 0.2  # how often work that waits looks out for a cancel


class JobProgress(NamedTuple):
    text: str
    share: float = 0.0


class _CancelledError(Exception):
    """Unwinds the work of a job that was told to stop."""


@dataclass(eq=False)
class Job:
    """Its work fills in `report`, `notes` and `faults`. The page reads them once it has ended."""

    library: Library
    title: str
    work: Work | None  # let go at the end, as it may hold large uploads
    key: str = field(default_factory=lambda: uuid4().hex)
    progress: JobProgress = field(default=JobProgress("Starting"))
    report: ImportReport = field(default_factory=ImportReport)
    summary: Callable[[ImportReport], str] = ImportReport.summary
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # why the work is not all done
    cancelling: Event = field(default_factory=Event)
    ended: Event = field(default_factory=Event)
    was_shown: bool = False  # its outcome, in some tab

    @property
    def is_running(self) -> bool:
        return not self.ended.is_set()

    @property
    def went_well(self) -> bool:
        return bool(self.report.kept) and not (self.report.refused or self.faults)

    def advance(self, text: str, done: int = 0, total: int = 1) -> None:
        """The work says how far it is. If there is more to do, this is where it can be stopped."""
        self.progress = JobProgress(text, min(1.0, done / max(total, 1)))
        if done < total:
            self.stop_if_cancelled()

    def stop_if_cancelled(self) -> None:
        if self.cancelling.is_set():
            raise _CancelledError

    def run(self) -> None:
        try:
            assert self.work
            self.work(self)
        except _CancelledError:
            self.faults.append("Cancelled. What was done is kept; ask again to do the rest.")
        except (HanabiLogsError, OSError) as error:
            self.faults.append(str(error))
        except Exception as error:
            self.faults.append(f"Stopped by a fault in hanabi-logs: {error!r}")
            raise
        finally:
            self.work = None
            self.ended.set()


_jobs: list[Job] = []
_lock = Lock()


def all_jobs() -> list[Job]:
    """Those that are running, and those whose outcome is still on show."""
    with _lock:
        return list(_jobs)


def start(library: Library, title: str, work: Work) -> Job:
    """Equal work that is still running, as after a second click, is not started again."""
    with _lock:
        for job in _jobs:
            if (job.library.path, job.work) == (library.path, work) and not job.cancelling.is_set():
                return job
        _jobs[:] = [job for job in _jobs if not job.was_shown]
        _jobs.append(started := Job(library, title, work))
    # A daemon, so that Ctrl-C does not wait for it. The library survives a stop at any moment.
    Thread(target=started.run, daemon=True).start()
    return started


def close(job: Job) -> None:
    with _lock:
        _jobs[:] = [other for other in _jobs if other is not job]
