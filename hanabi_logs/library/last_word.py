"""The annotations that decide how a game is reviewed: named teams, and corrections."""

from collections.abc import Iterable
from dataclasses import replace

import msgspec

from hanabi_logs.conventions import Correction
from hanabi_logs.conventions.profiles import AUTO
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.teams import Team, people_among
from hanabi_logs.review import Settings
from hanabi_logs.rules import Game


class LastWord(msgspec.Struct, frozen=True):
    """The fields are those of the annotations' file."""

    teams: list[Team] = []
    aliases: dict[str, str] = {}
    corrections: dict[str, tuple[Correction, ...]] = {}  # by game id, in turn order

    def team_of(self, players: Iterable[str]) -> Team | None:
        """The smallest team that has all of these players, as some may miss a night."""
        people = people_among(players, self.aliases)
        teams = (t for t in self.teams if people <= people_among(t.players, self.aliases))
        return min(teams, key=lambda team: len(team.players), default=None)

    def recipe_for(self, players: Iterable[str], asked: Recipe) -> Recipe:
        """`auto` stands for the conventions of the players' team, if they have one."""
        if asked.conventions_asked != AUTO:
            return asked
        team = self.team_of(players)
        return asked._replace(conventions_toml=team.toml if team else None)

    def settings_for(self, game: Game, asked: Recipe) -> Settings:
        settings = self.recipe_for(game.players, asked).settings()
        return replace(settings, corrections=self.corrections.get(game.game_id, ()))
