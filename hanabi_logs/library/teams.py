"""A named team: its players, and the conventions by which its games are reviewed."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime

import msgspec
import polars as pl

from hanabi_logs.conventions import BUILT_IN, Profile
from hanabi_logs.conventions.profiles import profile_in
from hanabi_logs.library.errors import LibraryError
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.rules.options import MIN_PLAYERS

MAX_NAME = 60  # characters


class StoredTeam(msgspec.Struct, frozen=True):
    """`base`, `add` and `remove` are as in a conventions file."""

    name: str
    players: tuple[str, ...]
    base: str
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()

    @property
    def toml(self) -> str:
        """Its conventions file. JSON writes these texts and lists as TOML does."""
        pieces = {"add": sorted(self.add), "remove": sorted(self.remove)}
        fields = {"name": self.name, "base": self.base, **pieces}
        return "".join(f"{key} = {json.dumps(fields[key], ensure_ascii=False)}\n" for key in fields)

    @property
    def profile(self) -> Profile:
        return profile_in(self.toml, "")

    def check(self, others: Iterable["StoredTeam"], aliases: Mapping[str, str]) -> None:
        """Raises `LibraryError` unless it can stand beside these other teams."""
        if not self.name.strip():
            raise LibraryError("a team needs a name")
        if len(self.name) > MAX_NAME or not self.name.isprintable():
            raise LibraryError(f"a team's name is one line of at most {MAX_NAME} characters")
        if self.name in BUILT_IN:
            raise LibraryError(f'"{self.name}" names built-in conventions; choose another name')
        people = people_among(self.players, aliases)
        if len(people) < MIN_PLAYERS:
            raise LibraryError(f"a team needs at least {MIN_PLAYERS} players")
        for other in others:
            if other.name.casefold() == self.name.casefold():
                raise LibraryError(f'there is already a team called "{other.name}"')
            if people_among(other.players, aliases) == people:
                raise LibraryError(f'these players are already the team "{other.name}"')
        try:
            profile_in(self.toml, "")
        except HanabiLogsError as error:
            raise LibraryError(error.reason) from None


class Adoption(msgspec.Struct, frozen=True):
    """A rule that some players have taken on, for their games from then on."""

    players: tuple[str, ...]
    rule: str  # one of `TEAM_RULES`
    at: datetime
    next_import_order: int  # the games that were stored by then came before it

    def covers(self, played_at: datetime | None, import_order: int | None) -> bool:
        """`import_order` is None for a game that is not stored yet."""
        is_new = import_order is None or import_order >= self.next_import_order
        return is_new and (played_at is None or played_at.date() >= self.at.date())


def played_by(games: pl.DataFrame, players: Iterable[str], aliases: Mapping[str, str]) -> pl.Series:
    """For each row, whether only these people played that game."""
    people = people_among(players, aliases)
    logged = games["players"].explode().drop_nulls().unique()
    names = [name for name in logged if person(name, aliases) in people]
    is_member = pl.element().is_in(pl.Series(names, dtype=pl.String).implode())
    return games["players"].list.eval(is_member).list.all()


def people_among(names: Iterable[str], aliases: Mapping[str, str]) -> frozenset[str]:
    return frozenset(person(name, aliases) for name in names)


def person(name: str, aliases: Mapping[str, str]) -> str:
    """As on hanab.live, letter case makes no other person."""
    return aliases.get(name, name).casefold()
