"""From the evidence of a team's games to the way in which one of them is read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from hanabi_logs.conventions.learning.counting import HabitCounts, likeliest_habits
from hanabi_logs.conventions.learning.evidence import GameEvidence, evidence_in
from hanabi_logs.conventions.learning.team_rules import keeping
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.conventions.profiles import BASICS, BGA, HGROUP, TABLE
from hanabi_logs.engine import Replay

# The log odds before any move is seen.
_CONVENTIONS_AT_FIRST = -1.0
_HGROUP_AT_FIRST = 1.3
_HGROUP_AT_FIRST_ON_BGA = -8.0
# Teams change their ways, and strangers share a name. So a game that is clear speaks for itself.
_MOST_FROM_OTHER_GAMES = 8.0
_MOST_FOR_HGROUP_FROM_OTHER_GAMES = 4.0
_GAMES_PER_BLIND_PLAY = 2  # a team with fewer blind plays than this has no finesses


class Learned(msgspec.Struct, frozen=True):
    """How a game is read if its team names no conventions. Libraries store it."""

    family: str  # hgroup, bga, basics or table
    habits: tuple[Habits, ...]  # by seat
    rules: tuple[str, ...]  # that the team had adopted
    is_from_one_game: bool
    evidence: GameEvidence  # of this game alone


@dataclass
class TeamEvidence:
    """The sum of some games of the same players, each of whom has a name of their own."""

    games: int = 0
    for_conventions: float = 0.0
    for_hgroup: float = 0.0
    blind_plays: int = 0
    counts: dict[str, HabitCounts] = field(default_factory=dict)  # by player

    def add(self, players: Sequence[str], evidence: GameEvidence, times: int = 1) -> None:
        """With `times` at -1, it takes a game out again."""
        self.games += times
        self.for_conventions = round(self.for_conventions + times * evidence.for_conventions, 1)
        self.for_hgroup = round(self.for_hgroup + times * evidence.for_hgroup, 1)
        self.blind_plays += times * evidence.blind_plays
        for player, counts in zip(players, evidence.counts, strict=True):
            shown = {answer: times * count for answer, count in counts.items()}
            self.counts.setdefault(player, Counter()).update(shown)

    def family_of(self, own: GameEvidence) -> str:
        """For one of these games."""

        def log_odds(team: float, game: float, most: float) -> float:
            return game + max(-most, min(team - game, most))

        conventions = log_odds(self.for_conventions, own.for_conventions, _MOST_FROM_OTHER_GAMES)
        hgroup = log_odds(self.for_hgroup, own.for_hgroup, _MOST_FOR_HGROUP_FROM_OTHER_GAMES)
        if _CONVENTIONS_AT_FIRST + conventions <= 0:
            return TABLE
        if hgroup + (_HGROUP_AT_FIRST_ON_BGA if own.is_from_bga else _HGROUP_AT_FIRST) > 0:
            return HGROUP
        has_finesses = own.blind_plays or self.blind_plays * _GAMES_PER_BLIND_PLAY >= self.games
        return BGA if has_finesses or own.is_from_bga else BASICS

    def habits_of(self, players: Sequence[str], rules: Sequence[str] = ()) -> tuple[Habits, ...]:
        return tuple(keeping(rules, likeliest_habits(self.counts[player])) for player in players)


def learned_alone(replay: Replay) -> Learned:
    """With no other game of its team to go by."""
    game, evidence, team = replay.game, evidence_in(replay), TeamEvidence()
    seats = [str(seat) for seat in range(len(game.players))]
    team.add(seats, evidence)
    family = team.family_of(evidence)
    return Learned(family, team.habits_of(seats), (), is_from_one_game=True, evidence=evidence)
