"""Fetches games, with their dates, into a file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count, islice
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import msgspec

from hanabi_logs.formats.fetching.journal import Journal
from hanabi_logs.formats.fetching.server import (
    BadReplyError,
    Server,
    ServerError,
    configured_server,
)
from hanabi_logs.formats.fetching.wishes import Wishes, parse_wishes
from hanabi_logs.formats.links import SITE
from hanabi_logs.formats.variant_ids import is_known_id, save_site_list
from hanabi_logs.rules import HanabiLogsError

_PAGE_SIZE = 100


class _Row(msgspec.Struct):
    """A game in either of the site's two histories."""

    id: int
    when: Any = msgspec.field(default=None, name="datetime")
    started: Any = msgspec.field(default=None, name="datetimeStarted")

    @property
    def date(self) -> datetime | None:
        with suppress(ValueError):
            return datetime.fromisoformat(str(self.started or self.when))
        return None


class _Page(msgspec.Struct):
    total_rows: int | None = None
    rows: list[_Row] | None = None


@dataclass
class DownloadReport:
    """What a download did. If `stopped` gives a reason, the same call later fetches the rest."""

    saved: int = 0
    already_there: int = 0
    refusals: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    stopped: str | None = None


def download(
    wanted: Iterable[str],
    output: Path,
    *,
    server: str | None = None,
    limit: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DownloadReport:
    """Add games to `output`, one a line, leaving out those that it has.

    `wanted` holds ids, addresses and names; names stand for the games that those players played
    together, of which `limit` takes the newest so many. `progress` is told how many games are
    done, and of how many. A request that makes no sense raises `HanabiLogsError`.
    """
    address, wishes, report = configured_server(server), parse_wishes(wanted), DownloadReport()
    _check_hosts(wishes, address, report)
    journal = Journal(output)
    with Server(address) as site:
        try:
            dates = _list_games(site, wishes, limit, report)
            missing = [number for number in dates if _origin(site, number) not in journal]
            report.already_there = len(dates) - len(missing)
            for done in _fetch_all(site, {n: dates[n] for n in missing}, journal, report):
                if progress:
                    progress(done, len(missing))
        except ServerError as error:
            report.stopped = str(error)
    return report


def download_variants(server: str | None = None) -> int:
    """Keep the server's list of variant ids, for links and seeds. Returns how many it has."""
    with Server(configured_server(server)) as site:
        return _fetch_variants(site)


def _check_hosts(wishes: Wishes, address: str, report: DownloadReport) -> None:
    """Servers number their games apart, so an id from one names another game on the next."""
    for host in sorted(wishes.hosts - {urlsplit(address).netloc.lower().removeprefix("www.")}):
        if address == SITE:
            raise HanabiLogsError(
                f"the address is on {host}, and games are fetched from {SITE}; "
                "to use another server, name it with --server"
            )
        report.warnings.append(f"the address is on {host}, and it was looked up on {address}")


def _list_games(
    site: Server, wishes: Wishes, limit: int | None, report: DownloadReport
) -> dict[int, datetime | None]:
    """The ids wanted, each with its date if a history gave one."""
    dates: dict[int, datetime | None] = dict.fromkeys(wishes.ids)
    for team in wishes.teams:
        names, found = ", ".join(team), 0
        try:
            for row in islice(_history(site, team), limit):
                dates[row.id], found = row.date, found + 1
        except BadReplyError as error:
            report.refusals.append(f"the games of {names}: {error}")
            continue
        if not found:
            report.warnings.append(f"no games of {names}{' together' * (len(team) > 1)} were found")
    return dates


def _history(site: Server, team: list[str]) -> Iterator[_Row]:
    """Newest first. A game that ends meanwhile shifts the pages, so rows can come twice."""
    seen: set[int] = set()
    for number in count():
        page = site.get(f"/api/v1/history/{_path(team)}", _Page, page=number, size=_PAGE_SIZE)
        fresh = [row for row in page.rows or () if row.id not in seen]
        seen.update(row.id for row in fresh)
        yield from fresh
        if not fresh or (page.total_rows and len(seen) >= page.total_rows):
            return


def _fetch_all(
    site: Server, dates: dict[int, datetime | None], journal: Journal, report: DownloadReport
) -> Iterator[int]:
    """Yields how many are done, from 0."""
    yield 0
    may_fetch_variants = True
    for done, (number, date) in enumerate(dates.items(), 1):
        try:
            log = _fetch(site, number, date)
            if may_fetch_variants and _has_unknown_variant_id(log):
                may_fetch_variants = False
                with suppress(BadReplyError):
                    _fetch_variants(site)
            journal.add(_origin(site, number), log)
            report.saved += 1
        except BadReplyError as error:
            report.refusals.append(str(error.at(game=str(number))))
        yield done


def _fetch(site: Server, number: int, date: datetime | None) -> dict[str, Any]:
    """The export as the server gave it, with its id and date added."""
    log = site.get(f"/export/{number}", dict[str, Any])
    if not isinstance(log.get("actions"), list):
        raise BadReplyError("the server's reply is not a game")
    if not (log.get("id") or log.get("gameId")):
        log["gameId" if "playerNames" in log else "id"] = number
    if date := date or _date_of(site, number, log.get("playerNames") or log.get("players")):
        log["datetimeStarted"] = date
    return log


def _date_of(site: Server, number: int, players: object) -> datetime | None:
    """An export has no date; its players' history does."""
    if not isinstance(players, list) or not players:
        return None
    path = f"/api/v1/history-full/{_path(map(str, players))}"
    with suppress(BadReplyError):
        rows = site.get(path, list[_Row], start=number, end=number)
        return next((row.date for row in rows if row.id == number), None)
    return None


def _has_unknown_variant_id(log: dict[str, Any]) -> bool:
    options = log.get("options")
    number = options.get("variantId") if isinstance(options, dict) else None
    return isinstance(number, int) and not is_known_id(number)


def _fetch_variants(site: Server) -> int:
    names = site.get("/api/v1/variants", dict[int, str])
    if not names:
        raise BadReplyError("the server's list of variants is empty")
    save_site_list(names)
    return len(names)


def _origin(site: Server, number: int) -> str:
    parts = urlsplit(site.address)
    host = parts.netloc.rpartition("@")[-1]  # without a login, which must not get into the file
    return f"{parts.scheme}://{host}{parts.path}/export/{number}"


def _path(names: Iterable[str]) -> str:
    return "/".join(quote(name, safe="", errors="replace") for name in names)
