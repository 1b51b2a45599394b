"""Fetches games, with their dates and tags, into a file."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from hanabi_logs.formats.fetching.history import History, Played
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
from hanabi_logs.formats.site_tags import TAGS_KEY
from hanabi_logs.formats.variant_ids import is_built_in, save_site_list
from hanabi_logs.rules import HanabiLogsError

Found: TypeAlias = dict[int, Played]  # by id
FetchProgress: TypeAlias = Callable[[int, int], None]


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
    progress: FetchProgress | None = None,
    choose: Callable[[Found], Found] | None = None,
    refresh: bool = False,
    cancelled: Event | None = None,
) -> DownloadReport:
    """Add games to `output`, one a line, leaving out those that it has.

    `wanted` holds ids, addresses and names; names stand for the games that those players played
    together, of which `limit` takes the newest so many. `progress` is told how many games are
    done, and of how many. `choose` narrows the games found before any is fetched, and setting
    `cancelled` stops the download. `refresh` fetches those in the file too, and adds any that have
    changed. A request that makes no sense raises `HanabiLogsError`.
    """
    address, wishes, report = configured_server(server), parse_wishes(wanted), DownloadReport()
    _check_hosts(wishes, address, report)
    journal = Journal(output)
    with Server(address, cancelled) as site:
        exports = _Exports(site, journal, report, asked_by_id=wishes.ids)
        try:
            found = _list_games(exports.history, wishes, limit, report)
            exports.save(choose(found) if choose else found, progress, refresh=refresh)
        except ServerError as error:
            report.stopped = str(error)
    return report


def download_best_on_seed(
    seed: str, output: Path, *, count: int, unless: Callable[[Played], bool]
) -> DownloadReport:
    """As `download`, for the `count` games on a seed that scored most, but for those ruled out."""
    journal, report = Journal(output), DownloadReport()
    with Server(configured_server()) as site:
        exports = _Exports(site, journal, report)
        try:
            best = [game for game in exports.history.best_on_seed(seed) if not unless(game)]
            exports.save({game.id: game for game in best[:count]})
        except BadReplyError as error:
            if error.status != HTTPStatus.NOT_FOUND:  # else nobody has played it
                report.refusals.append(str(error))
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
) -> Found:
    games = {number: Played(number) for number in wishes.ids}
    for team in wishes.teams:
        names, found = ", ".join(team), 0
        try:
            for row in islice(history.games_of(team), limit):
                games[row.id], found = row, found + 1
        except BadReplyError as error:
            report.refusals.append(f"the games of {names}: {error}")
            continue
        if not found:
            report.warnings.append(f"no games of {names}{' together' * (len(team) > 1)} were found")
    return games


class _Exports:
    """Saves the server's games, each with what its export leaves out."""

    def __init__(
        self,
        site: Server,
        journal: Journal,
        report: DownloadReport,
        asked_by_id: Sequence[int] = (),
    ) -> None:
        self.site, self.history = site, History(site)
        self._journal, self._report, self._asked_by_id = journal, report, asked_by_id

    def save(
        self, found: Found, progress: FetchProgress | None = None, *, refresh: bool = False
    ) -> None:
        """Those that the file lacks, and then, to `refresh` them, the others."""
        origins = {number: _origin(self.site, number) for number in found}
        present = [number for number in found if origins[number] in self._journal]
        missing = [number for number in found if origins[number] not in self._journal]
        self._report.origins, self._report.already_there = list(origins.values()), len(present)
        wanted = missing + present if refresh else missing
        tell = progress or (lambda done, total: None)
        tell(0, len(wanted))
        for done, number in enumerate(wanted, 1):
            try:
                self._journal.add(origins[number], self._fetch(found[number]))
                self._report.saved += done <= len(missing)
            except BadReplyError as error:
                if error.status == HTTPStatus.NOT_FOUND and number in self._asked_by_id:
                    error.reason = f"{error.reason.rstrip('.')}. If that is a name, write @{number}"
                self._report.refusals.append(str(error.at(game=str(number))))
            tell(done, len(wanted))

    def _fetch(self, game: Played) -> dict[str, Any]:
        """The export as the server gave it, with its id, date, tags and variant's name added."""
        number = game.id
        log = self.site.get(f"/export/{number}", dict[str, Any])
        # The new server leaves out an empty list, so a game with no moves has no actions.
        if not isinstance(log.get("actions", log.get("deck")), list):
            raise BadReplyError("the server's reply is not a game")
        if not (log.get("id") or log.get("gameId") or log.get("gameID")):
            log["gameId" if "playerNames" in log else "id"] = number
        players = log.get("playerNames") or log.get("players")
        if not game.date and players and isinstance(players, list):
            game = self.history.find(number, list(map(str, players))) or game
        if game.date:
            log["datetimeStarted"] = game.date
        if game.tags:
            log[TAGS_KEY] = game.tags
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
