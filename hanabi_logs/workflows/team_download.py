"""Fetching the latest games that most of a team's members played: new ones, and new notes."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from urllib.parse import quote

import polars as pl

from hanabi_logs.formats.fetching.games import Found
from hanabi_logs.formats.fetching.wishes import parse_wishes
from hanabi_logs.library import ImportReport, Library
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.rules.options import MAX_PLAYERS, MIN_PLAYERS
from hanabi_logs.stats.filters import majority
from hanabi_logs.stats.night import BREAK, MAX_GAMES
from hanabi_logs.wording import counted, listed
from hanabi_logs.workflows.downloads import Download, Fetched
from hanabi_logs.workflows.jobs import Job

RECENT_GAMES = 20  # ten seconds at the server's pace
_IS_DOWNLOADED = pl.col("options").str.contains('"server"', literal=True)


@dataclass(frozen=True)
class TeamDownload:
    words: tuple[str, ...]

    def fetch(self, job: Job) -> Fetched:
        wishes = parse_wishes(self.words)
        if wishes.ids or wishes.hosts or len(wishes.teams) != 1:
            raise HanabiLogsError("give names only here; the Games page takes ids and addresses")
        (names,) = wishes.teams
        # The site lists the games in which all of some players sat.
        groups = combinations([quote(name, safe="") for name in names], majority(len(names)))
        addresses = tuple(f"/history/{'/'.join(group)}" for group in groups)
        search = _Search(job.library)
        fetched = Download(addresses, MAX_GAMES, choose=search.choose, refresh=True).fetch(job)
        if not (job.faults or fetched.refusals):
            job.summary = search.summary
        # That some of them never played together is no news.
        nothing = f"No game with most of {listed(names)} was found."
        return fetched._replace(warnings=[nothing] if fetched.warnings and not search.depth else [])


@dataclass
class _Search:
    """How far back into a team's history to go."""

    library: Library
    depth: int = 0  # in games
    lacks_older: bool = False

    def choose(self, found: Found) -> Found:
        """The recent games and all since the last that is stored, up to the start of an evening."""
        numbers = sorted(found, reverse=True)
        rows = self.library.scan("games").filter(pl.col("source_id").is_in(list(map(str, numbers))))
        ids = rows.filter(_IS_DOWNLOADED).select("source_id").collect()["source_id"]
        stored = set(map(int, ids))
        latest = numbers[:MAX_GAMES]
        since_stored = next((place for place, n in enumerate(latest) if n in stored), 0)
        depth = min(max(RECENT_GAMES, since_stored), len(latest))
        while 0 < depth < len(latest):
            later, earlier = found[latest[depth - 1]].date, found[latest[depth]].date
            if not (later and earlier and later - earlier < BREAK):
                break
            depth += 1
        self.depth, self.lacks_older = depth, not stored.issuperset(numbers[depth:])
        return {number: found[number] for number in latest[:depth]}

    def summary(self, report: ImportReport) -> str:
        added = counted(report.added, "new game")
        news = f"Fetched {added}" if report.added else "There is no new game"
        if self.lacks_older:
            news += f" among the team's latest {self.depth}. The Games page downloads older ones"
        noted = f" {counted(report.merged, 'stored game')} got new notes or details."
        return f"{news}.{noted if report.merged else ''}"


def usual_names(library: Library) -> Sequence[str]:
    """The team behind the latest game that came from a server, without its guests.

    With no such game, a named team: other games' names may be strangers' on the site.
    """
    games = library.scan("games").filter(_IS_DOWNLOADED).select("players", "played_at")
    recent = games.top_k(RECENT_GAMES, by="played_at").sort("played_at").collect()
    tables: list[list[str]] = recent["players"].to_list()
    teams = [t.players for t in library.annotations.teams() if len(t.players) <= MAX_PLAYERS]
    if not tables:
        return next(iter(teams), ())
    theirs = [table for table in tables if _has_most_of(table, tables[-1])]
    seats = Counter(name for table in theirs for name in table)
    regulars = [name for name, count in seats.items() if count >= majority(len(theirs))]
    named = (team for team in teams if _has_most_of(tables[-1], team))
    return next(named, regulars if len(regulars) >= MIN_PLAYERS else tables[-1])


def _has_most_of(table: Collection[str], team: Collection[str]) -> bool:
    present = {name.casefold() for name in table} & {name.casefold() for name in team}
    return len(present) >= majority(len(team))
