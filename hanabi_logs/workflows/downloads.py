"""The downloading half of a job: by names, ids and addresses."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import blake2b
from threading import Lock
from typing import NamedTuple
from urllib.parse import urlsplit

from hanabi_logs import formats
from hanabi_logs.formats.fetching.games import Found
from hanabi_logs.formats.fetching.journal import logs_from
from hanabi_logs.formats.fetching.wishes import parse_wishes
from hanabi_logs.rules import Game
from hanabi_logs.wording import counted
from hanabi_logs.workflows.jobs import POLL_SECONDS, Job

# One download at a time keeps to the server's pace, and to one writer for each file.
downloading = Lock()


class Fetched(NamedTuple):
    site: str
    logs: list[bytes]
    refusals: list[str]
    warnings: list[str]


@dataclass(frozen=True)
class Download:
    """Players' names, ids and addresses, for hanab.live or the server in HANABI_LOGS_SERVER."""

    words: tuple[str, ...]
    limit: int | None = None
    with_deleted: bool = False
    choose: Callable[[Found], Found] | None = None  # among the games found
    refresh: bool = False  # fetch again those that were fetched before

    def fetch(self, job: Job) -> Fetched:
        server = formats.configured_server()
        site = urlsplit(server).hostname or server
        # The same request has the same file, so it goes on where it stopped.
        request = blake2b(repr((server, sorted(self.words))).encode(), digest_size=8).hexdigest()
        journal = job.library.path_to_change() / "downloads" / f"{request}.jsonl"
        unfetched = 0

        def tell(done: int, total: int) -> None:
            nonlocal unfetched
            unfetched = total - done
            job.advance(f"Downloaded {done:,} of {total:,}", done, total)

        with _turn_to_download(job):
            job.advance(f"Asking {site}")
            report = formats.download(
                self.words,
                journal,
                limit=self.limit,
                progress=tell,
                choose=self.choose,
                refresh=self.refresh,
                cancelled=job.cancelling,
            )
            logs = logs_from(journal, report.origins)
        job.stop_if_cancelled()
        if report.stopped:
            left = f" with {counted(unfetched, 'game')} not fetched" if unfetched else ""
            job.faults.append(
                f"The download stopped{left}: {report.stopped}. The same request goes on from here."
            )
        if not self.with_deleted:
            logs = _without_deleted(job, logs, parse_wishes(self.words).ids)
        return Fetched(site, logs, report.refusals, report.warnings)


@contextmanager
def _turn_to_download(job: Job) -> Iterator[None]:
    while not downloading.acquire(timeout=POLL_SECONDS):
        job.advance("Waiting for another download to end")
    try:
        yield
    finally:
        downloading.release()


def _games_in(logs: list[bytes]) -> Iterator[tuple[Game, bytes]]:
    for log in logs:
        yield from ((game, log) for game in formats.read_bytes(log, "") if isinstance(game, Game))


def _without_deleted(job: Job, logs: list[bytes], asked_by_id: Sequence[int]) -> list[bytes]:
    """A game that was deleted stays out, unless it is asked for by its own id or address."""
    library = job.library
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
