"""Fetches games, with their dates, into a file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from http import HTTPStatus
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from hanabi_logs.formats.fetching.history import History
from hanabi_logs.formats.fetching.journal import Journal
from hanabi_logs.formats.fetching.server import (
    VARIANTS_PATH,
    BadReplyError,
    Server,
    ServerError,
    configured_server,
)
from hanabi_logs.formats.fetching.wishes import Wishes, parse_wishes, site_host
from hanabi_logs.formats.links import SITE
from hanabi_logs.formats.variant_ids import is_built_in, save_site_list
from hanabi_logs.rules import HanabiLogsError

Dates: TypeAlias = dict[int, datetime | None]  # games by id, each with its date if that is known


@dataclass
class DownloadReport:
    """What a download did. If `stopped` gives a reason, the same call later fetches the rest."""

    saved: int = 0
    already_there: int = 0
    refusals: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    stopped: str | None = None
    origins: list[str] = field(default_factory=list)  # of the games asked for, saved or not


def download(
    wanted: Iterable[str],
    output: Path,
    *,
    server: str | None = None,
    limit: int | None = None,
    progress: Callable[[int, int], None] | None = None,
    choose: Callable[[Dates], Dates] | None = None,
    cancelled: Event | None = None,
) -> DownloadReport:
    """Add games to `output`, one a line, leaving out those that it has.

    `wanted` holds ids, addresses and names; names stand for the games that those players played
    together, of which `limit` takes the newest so many. `progress` is told how many games are
    done, and of how many. `choose` narrows the games found before any is fetched, and setting
    `cancelled` stops the download. A request that makes no sense raises `HanabiLogsError`.
    """
    address, wishes, report = configured_server(server), parse_wishes(wanted), DownloadReport()
    _check_hosts(wishes, address, report)
    journal = Journal(output)
    with Server(address, cancelled) as site:
        history = History(site)
        try:
            dates = _list_games(history, wishes, limit, report)
            dates = choose(dates) if choose else dates
            report.origins = [_origin(site, number) for number in dates]
            missing = [number for number in dates if _origin(site, number) not in journal]
            report.already_there = len(dates) - len(missing)
            exports = _Exports(site, history)
            wanted_now = {number: dates[number] for number in missing}
            for done in _fetch_all(exports, wanted_now, wishes, journal, report):
                if progress:
                    progress(done, len(missing))
        except ServerError as error:
            report.stopped = str(error)
    return report


def download_variants(server: str | None = None) -> int:
    """Keep the server's list of variant ids, for links and seeds. Returns how many it has."""
    with Server(configured_server(server)) as site:
        return len(_fetch_variants(site))


def _check_hosts(wishes: Wishes, address: str, report: DownloadReport) -> None:
    """Servers number their games apart, so an id from one names another game on the next."""
    for host in sorted(wishes.hosts - {site_host(urlsplit(address).netloc)}):
        if address == SITE:
            raise HanabiLogsError(
                f"the address is on {host}, and games are fetched from {SITE}; "
                "to use another server, name it with --server"
            )
        report.warnings.append(f"the address is on {host}, and it was looked up on {address}")


def _list_games(
    history: History, wishes: Wishes, limit: int | None, report: DownloadReport
) -> Dates:
    """The ids wanted, each with its date if a history gave one."""
    dates: Dates = dict.fromkeys(wishes.ids)
    for team in wishes.teams:
        names, found = ", ".join(team), 0
        try:
            for row in islice(history.games_of(team), limit):
                dates[row.id], found = row.date, found + 1
        except BadReplyError as error:
            report.refusals.append(f"the games of {names}: {error}")
            continue
        if not found:
            report.warnings.append(f"no games of {names}{' together' * (len(team) > 1)} were found")
    return dates


class _Exports:
    """The server's games, each with what its export leaves out."""

    def __init__(self, site: Server, history: History) -> None:
        self.site, self._history = site, history

    def fetch(self, number: int, date: datetime | None) -> dict[str, Any]:
        """The export as the server gave it, with its id, date and variant's name added."""
        log = self.site.get(f"/export/{number}", dict[str, Any])
        # The new server leaves out an empty list, so a game with no moves has no actions.
        if not isinstance(log.get("actions", log.get("deck")), list):
            raise BadReplyError("the server's reply is not a game")
        if not (log.get("id") or log.get("gameId") or log.get("gameID")):
            log["gameId" if "playerNames" in log else "id"] = number
        players = log.get("playerNames") or log.get("players")
        if not date and players and isinstance(players, list):
            date = self._history.date_of(number, list(map(str, players)))
        if date:
            log["datetimeStarted"] = date
        if isinstance(options := log.get("options"), dict):
            self._name_variant(options)
        return log

    def _name_variant(self, options: dict[str, Any]) -> None:
        """So that the file can be read on a computer that lacks this server's list."""
        number = options.get("variantId")
        if isinstance(number, int) and not is_built_in(number) and number in self._variants:
            options.setdefault("variantName", self._variants[number])

    @cached_property
    def _variants(self) -> dict[int, str]:
        with suppress(BadReplyError):
            return _fetch_variants(self.site)
        return {}


def _fetch_all(
    exports: _Exports, dates: Dates, wishes: Wishes, journal: Journal, report: DownloadReport
) -> Iterator[int]:
    """Yields how many are done, from 0."""
    yield 0
    for done, (number, date) in enumerate(dates.items(), 1):
        try:
            journal.add(_origin(exports.site, number), exports.fetch(number, date))
            report.saved += 1
        except BadReplyError as error:
            if error.status == HTTPStatus.NOT_FOUND and number in wishes.ids:
                error.reason = f"{error.reason.rstrip('.')}. If that is a name, write @{number}"
            report.refusals.append(str(error.at(game=str(number))))
        yield done


def _fetch_variants(site: Server) -> dict[int, str]:
    names = site.get(VARIANTS_PATH, dict[int, str])
    if not names:
        raise BadReplyError("the server's list of variants is empty")
    save_site_list(names)
    return names


def _origin(site: Server, number: int) -> str:
    parts = urlsplit(site.address)
    host = parts.netloc.rpartition("@")[-1]  # without a login, which must not get into the file
    return f"{parts.scheme}://{host}{parts.path}/export/{number}"
