"""The kinds of work that a job does: importing, downloading and reviewing again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import blake2b
from threading import Lock
from urllib.parse import urlsplit

from shell.engine import warm_up
from shell.library import open_library

from games_page.jobs import Job
from hanabi_logs import formats
from hanabi_logs.formats.fetching.journal import logs_from
from hanabi_logs.formats.fetching.wishes import parse_wishes
from hanabi_logs.library import ImportReport, Library, Remark, Topic
from hanabi_logs.review import Settings
from hanabi_logs.rules import Game
from hanabi_logs.wording import counted

_POLL_SECONDS = 0.2
# One download at a time keeps to the server's pace, and to one writer for each file.
_downloading = Lock()


@dataclass(frozen=True)
class Download:
    """Players' names, ids and addresses, for hanab.live or the server in HANABI_LOGS_SERVER."""

    words: tuple[str, ...]
    limit: int | None = None
    with_deleted: bool = False
    only_new: bool = False  # the games that the library has keep their reviews


@dataclass(frozen=True)
class Import:
    """Import some files, each a name and its content, and what a download brings."""

    settings: Settings
    files: Sequence[tuple[str, bytes]] = field(default=(), repr=False)
    download: Download | None = None
    variant: str | None = None

    def __call__(self, job: Job) -> None:
        library, files, refusals = open_library(), list(self.files), list[str]()
        if self.download:
            fetched, refusals = _fetch(job, library, self.download)
            files += fetched
        job.advance("Reading the logs")
        total = sum(1 for name, data in files for _ in formats.scan_bytes(data, name))
        if total:
            job.report = library.import_bytes(
                files, self.settings, variant=self.variant, progress=_reviewing(job, total)
            )
        job.report.record([], [Remark(Topic.REFUSAL, refusal) for refusal in refusals])


@dataclass(frozen=True)
class ReviewAgain:
    game_ids: Sequence[str]
    settings: Settings

    def __call__(self, job: Job) -> None:
        job.summary = lambda report: f"Reviewed {counted(report.reviewed_again, 'game')} again."
        progress = _reviewing(job, len(self.game_ids))
        job.report = open_library().review_again(self.game_ids, self.settings, progress=progress)


@dataclass(frozen=True)
class BringUpToDate:
    game_ids: Sequence[str]

    def __call__(self, job: Job) -> None:
        job.summary = lambda report: f"Updated {counted(report.reviewed_again, 'review')}."
        progress = _reviewing(job, len(self.game_ids))
        job.report = open_library().bring_up_to_date(self.game_ids, progress=progress)


def _reviewing(job: Job, total: int) -> Callable[[ImportReport], None]:
    """Wait for the engine, and give the callback by which the library tells of its progress."""

    def tell(report: ImportReport) -> None:
        job.report = report
        done = min(total, report.kept + report.refused + report.skipped)
        job.advance(f"Reviewed {done:,} of {total:,}", done, total)

    engine = warm_up()
    while engine.is_alive():
        job.advance("Starting the engine. On the very first run, that takes about a minute")
        engine.join(_POLL_SECONDS)
    tell(job.report)
    return tell


def _fetch(
    job: Job, library: Library, wanted: Download
) -> tuple[list[tuple[str, bytes]], list[str]]:
    """The file to import, if any game has come, and the server's refusals."""
    server = formats.configured_server()
    site = urlsplit(server).hostname or server
    # The same request has the same file, so it goes on where it stopped and fetches nothing twice.
    request = blake2b(repr((server, sorted(wanted.words))).encode(), digest_size=8).hexdigest()
    journal = library.path_to_change() / "downloads" / f"{request}.jsonl"
    unfetched = 0

    def tell(done: int, total: int) -> None:
        nonlocal unfetched
        unfetched = total - done
        job.advance(f"Downloaded {done:,} of {total:,}", done, total)

    with _turn_to_download(job):
        job.advance(f"Asking {site}")
        fetched = formats.download(
            wanted.words, journal, limit=wanted.limit, progress=tell, cancelled=job.cancelling
        )
        logs = logs_from(journal, fetched.origins)
    job.stop_if_cancelled()
    job.notes += fetched.warnings
    if fetched.stopped:
        left = f" with {counted(unfetched, 'game')} not fetched" if unfetched else ""
        job.faults.append(
            f"The download stopped{left}: {fetched.stopped}. The same request goes on from here."
        )
    if wanted.only_new:
        logs = _not_in(library, logs)
    if not wanted.with_deleted:
        logs = _without_deleted(job, library, logs, parse_wishes(wanted.words).ids)
    return [(site, b"".join(logs))] if logs else [], fetched.refusals


@contextmanager
def _turn_to_download(job: Job) -> Iterator[None]:
    while not _downloading.acquire(timeout=_POLL_SECONDS):
        job.advance("Waiting for another download to end")
    try:
        yield
    finally:
        _downloading.release()


def _not_in(library: Library, logs: list[bytes]) -> list[bytes]:
    by_id = {game.game_id: log for game, log in _games_in(logs)}
    stored = library.scan("games", by_id).select("game_id").collect()["game_id"]
    known = {by_id[game_id] for game_id in stored}
    return [log for log in logs if log not in known]


def _games_in(logs: list[bytes]) -> Iterator[tuple[Game, bytes]]:
    for log in logs:
        yield from ((game, log) for game in formats.read_bytes(log, "") if isinstance(game, Game))


def _without_deleted(
    job: Job, library: Library, logs: list[bytes], asked_by_id: Sequence[int]
) -> list[bytes]:
    """A game that was deleted stays out, unless it is asked for by its own id or address."""
    deleted = library.annotations.deleted()
    if not deleted:
        return logs
    named = set(map(str, asked_by_id))
    left_out = {
        game.game_id: log
        for game, log in _games_in(logs)
        if game.game_id in deleted and game.source_id not in named
    }
    for imported_again in library.scan("games", left_out).select("game_id").collect()["game_id"]:
        del left_out[imported_again]
    if left_out:
        job.notes.append(f"Left out {counted(len(left_out), 'game')} that you had deleted.")
    unwanted = set(left_out.values())
    return [log for log in logs if log not in unwanted]
