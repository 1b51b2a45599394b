"""The annotations that decide how a game is reviewed: named teams, their rules, and corrections."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

import msgspec

from hanabi_logs.conventions import Correction
from hanabi_logs.conventions.learning.team_rules import TEAM_RULES
from hanabi_logs.conventions.profiles import AUTO
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.teams import Adoption, StoredTeam, people_among
from hanabi_logs.review import Settings
from hanabi_logs.rules import Game


class LastWord(msgspec.Struct, frozen=True):
    """The fields are those of the annotations' file."""

    teams: list[StoredTeam] = []
    aliases: dict[str, str] = {}
    corrections: dict[str, tuple[Correction, ...]] = {}  # by game id, in turn order
    adoptions: list[Adoption] = []

    def team_of(self, players: Iterable[str]) -> StoredTeam | None:
        """The smallest team that has all of these players, as some may miss a night."""
        people = people_among(players, self.aliases)
        teams = (t for t in self.teams if people <= people_among(t.players, self.aliases))
        return min(teams, key=lambda team: len(team.players), default=None)

    def rules_of(
        self, players: Iterable[str], played_at: datetime | None, import_order: int | None
    ) -> tuple[str, ...]:
        """Those that just these players had adopted by the time of a game; with two Nones, now."""
        people = people_among(players, self.aliases)
        theirs = (a for a in self.adoptions if people_among(a.players, self.aliases) == people)
        rules = (one.rule for one in theirs if one.covers(played_at, import_order))
        return tuple(rule for rule in dict.fromkeys(rules) if rule in TEAM_RULES)

    def recipe_for(self, players: Iterable[str], asked: Recipe) -> Recipe:
        """`auto` stands for the conventions of the players' team, if they have one."""
        if asked.conventions_asked != AUTO:
            return asked
        team = self.team_of(players)
        return asked._replace(conventions_toml=team.toml if team else None)

    def settings_for(self, game: Game, asked: Recipe) -> Settings:
        settings = self.recipe_for(game.players, asked).settings()
        return replace(settings, corrections=self.corrections.get(game.game_id, ()))
