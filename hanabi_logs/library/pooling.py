"""Adding up what a team's games show, so that each of them is read by all of them."""

from collections import defaultdict
from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

import msgspec
import polars as pl

from hanabi_logs.conventions.learning.learned import Learned, TeamEvidence
from hanabi_logs.conventions.profiles import AUTO, TABLE
from hanabi_logs.library.last_word import LastWord
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.teams import person
from hanabi_logs.rules import Game

_COLUMNS = ("game_id", "players", "import_order", "played_at", "learned", "conventions")


class _Member(NamedTuple):
    """One game of a team."""

    people: tuple[str, ...]  # by seat
    rules: tuple[str, ...]
    learned: Learned


class _Pool:
    """The sum of one team's games. A new rule changes its habits, so those are counted apart."""

    def __init__(self) -> None:
        self._team = TeamEvidence()
        self._under_rules: dict[tuple[str, ...], TeamEvidence] = defaultdict(TeamEvidence)

    def add(self, member: _Member, times: int = 1) -> None:
        for total in (self._team, self._under_rules[member.rules]):
            total.add(member.people, member.learned.evidence, times)

    def learned_of(self, member: _Member) -> Learned:
        """For one of these games."""
        people, rules, own = member.people, member.rules, member.learned.evidence
        habits = self._under_rules[rules].habits_of(people, rules)
        return Learned(self._team.family_of(own), habits, rules, self._team.games == 1, own)


def learned_in(text: str | None) -> Learned | None:
    """From the `learned` column of `games`."""
    return msgspec.json.decode(text, type=Learned) if text else None


def learned_text(learned: Learned | None) -> str | None:
    return msgspec.json.encode(learned).decode() if learned else None


def to_read_again(games: pl.LazyFrame, last_word: LastWord) -> dict[str, Learned]:
    """By id, those of a library's games that their team's games would now read otherwise."""
    rows = _rows(games)
    members = [_member(row, last_word) for row in rows]
    pools = _pools(members)
    pooled = (pools[frozenset(member.people)].learned_of(member) for member in members)
    return {
        row["game_id"]: learned
        for row, member, learned in zip(rows, members, pooled, strict=True)
        if _is_news(row, member.learned, learned) and _has_its_teams_recipe(row, last_word)
    }


class StoredEvidence:
    """A library's games, as evidence for games that are reviewed without being stored."""

    def __init__(self, games: pl.LazyFrame, last_word: LastWord) -> None:
        self._last_word = last_word
        self._members = {row["game_id"]: _member(row, last_word) for row in _rows(games)}
        self._pools = _pools(self._members.values())

    def added_to(self, alone: Learned, game: Game) -> Learned:
        """What would be learned of a game, if it were imported."""
        people = tuple(person(name, self._last_word.aliases) for name in game.players)
        pool = deepcopy(self._pools[frozenset(people)])
        if stored := self._members.get(game.game_id):
            pool.add(stored, times=-1)
        rules = (
            stored.rules if stored else self._last_word.rules_of(game.players, game.played_at, None)
        )
        pool.add(member := _Member(people, rules, alone))
        return pool.learned_of(member)


def _rows(games: pl.LazyFrame) -> list[dict[str, Any]]:
    rows = games.filter(pl.col("learned").is_not_null()).select(*_COLUMNS, *Recipe._fields)
    return rows.sort("import_order").collect().to_dicts()


def _member(row: dict[str, Any], last_word: LastWord) -> _Member:
    people = tuple(person(name, last_word.aliases) for name in row["players"])
    rules = last_word.rules_of(row["players"], row["played_at"], row["import_order"])
    learned = learned_in(row["learned"])
    assert learned is not None
    return _Member(people, rules, learned)


def _pools(members: Iterable[_Member]) -> dict[frozenset[str], _Pool]:
    pools: dict[frozenset[str], _Pool] = defaultdict(_Pool)
    for member in members:
        pools[frozenset(member.people)].add(member)
    return pools


def _is_news(row: dict[str, Any], was: Learned, now: Learned) -> bool:
    """The family counts only under `auto`, and all the rest only under `table`."""
    is_auto = row["conventions_asked"] == AUTO and not row["conventions_toml"]
    if is_auto and now.family != was.family:
        return True
    return row["conventions"] == TABLE and msgspec.structs.replace(now, family=was.family) != was


def _has_its_teams_recipe(row: dict[str, Any], last_word: LastWord) -> bool:
    """If not, the review stays until the user has it brought up to date."""
    stored = Recipe.stored_in(row)
    return last_word.recipe_for(row["players"], stored) == stored
