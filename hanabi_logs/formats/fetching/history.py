"""Which games were played by some players, or on a seed. Old and new servers answer differently.

The new server pages by `limit` and `offset`, and refuses any parameter that it does not know. The
old one pages by `page` and `size`, and ignores the rest. So the first question is put in the new
way, and the shape of the answer tells which server this is.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from http import HTTPStatus
from itertools import count, islice
from typing import Any, NamedTuple
from urllib.parse import quote

import msgspec

from hanabi_logs.formats.fetching.server import BadReplyError, Server
from hanabi_logs.formats.site_tags import tidy_tags

_PAGE_SIZE = 100  # the most that every version allows
_OLD_DATE = "%Y-%m-%d - %H:%M:%S UTC"
_ID_KEYS = ("gameId", "gameID", "id")
_DATE_KEYS = ("startedAt", "datetimeStarted", "datetime")


class Played(NamedTuple):
    """A game in a history."""

    id: int
    date: datetime | None = None
    tags: Sequence[str] = ()
    score: int = 0
    players: Sequence[str] = ()


class _Page(msgspec.Struct):
    """The new server sends `games` and `total`, and the older ones the other keys."""

    games: list[dict[str, Any]] | None = None
    total: int | None = None
    rows: list[dict[str, Any]] | None = None
    total_rows: int | None = None
    total_rows_in_camel_case: int | None = msgspec.field(default=None, name="totalRows")

    @property
    def played(self) -> list[Played]:
        return [_played(row) for row in self.games or self.rows or ()]

    @property
    def games_on_all_pages(self) -> int:
        for total in (self.total, self.total_rows, self.total_rows_in_camel_case):
            if total is not None:
                return total
        raise BadReplyError("the server's reply is not a list of games")

    @property
    def is_old(self) -> bool:
        return self.total is None


class History:
    """The histories of one server."""

    def __init__(self, site: Server) -> None:
        self._site = site
        self._is_old = False  # until an answer shows otherwise

    def games_of(self, team: Sequence[str]) -> Iterator[Played]:
        """Newest first."""
        return self._games(_history_path(team))

    def best_on_seed(self, seed: str) -> list[Played]:
        """A page of games, the best first. An old server does not sort, so gives its newest."""
        games = self._games(f"/api/v1/seed/{_path([seed])}", sort="score", order="desc")
        return sorted(islice(games, _PAGE_SIZE), key=lambda game: -game.score)

    def find(self, number: int, players: Sequence[str]) -> Played | None:
        """An export has no date and no tags; its players' history does."""
        with suppress(BadReplyError):
            if page := self._new_page(_history_path(players), start=number, end=number):
                games = page.played
            else:
                path = f"/api/v1/history-full/{_path(players)}"
                rows = self._site.get(path, list[dict[str, Any]], start=number, end=number)
                games = list(map(_played, rows))
            return next((game for game in games if game.id == number), None)
        return None

    def _games(self, path: str, **order: str) -> Iterator[Played]:
        """A game that ends meanwhile shifts the pages, so rows can come twice."""
        seen: set[int] = set()
        for page in self._pages(path, order):
            total = page.games_on_all_pages
            fresh = [game for game in page.played if game.id not in seen]
            seen.update(game.id for game in fresh)
            yield from fresh
            if not fresh or len(seen) >= total:
                return

    def _pages(self, path: str, order: dict[str, str]) -> Iterator[_Page]:
        offset = 0
        while page := self._new_page(path, limit=_PAGE_SIZE, offset=offset, **order):
            yield page
            offset += len(page.games or ())
        for number in count():
            yield self._site.get(path, _Page, page=number, size=_PAGE_SIZE)

    def _new_page(self, path: str, **query: int | str) -> _Page | None:
        """None if this is an old server."""
        if self._is_old:
            return None
        try:
            page = self._site.get(path, _Page, **query)
        except BadReplyError as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            # One short-lived version had the old parameters, and may refuse the new ones.
            page = self._site.get(path, _Page, page=0, size=1)
        self._is_old = page.is_old
        return None if self._is_old else page


def _played(row: dict[str, Any]) -> Played:
    number, date = (next(filter(None, map(row.get, keys)), None) for keys in (_ID_KEYS, _DATE_KEYS))
    if not isinstance(number, int):
        raise BadReplyError("the server lists a game without its id")
    score, names = row.get("score"), row.get("playerNames")
    return Played(
        id=number,
        date=_date(str(date)),
        tags=tidy_tags(row.get("tags")),
        score=score if isinstance(score, int) else 0,
        players=list(map(str, names)) if isinstance(names, list) else (),
    )


def _date(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(text, _OLD_DATE).replace(tzinfo=UTC)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return None


def _history_path(team: Sequence[str]) -> str:
    return f"/api/v1/history/{_path(team)}"


def _path(names: Sequence[str]) -> str:
    return "/".join(quote(name, safe="", errors="replace") for name in names)
