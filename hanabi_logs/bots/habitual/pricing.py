"""What a rule would gain a team: bots with its habits play the same decks with and without it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hanabi_logs.bots.habitual.scores import scores_with
from hanabi_logs.conventions.learning.team_rules import keeping
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.rules import Rules

GAMES = 2_000
_SEED = 1
_LEAST_GAIN = 0.2  # points a game; about three standard errors


class Gain(NamedTuple):
    rule: str
    points: float  # a game, on top of the rules that come before it


def best_rules(habits: Sequence[Habits], rules: Rules, choices: Collection[str]) -> Iterator[Gain]:
    """The one that gains most, then the one that adds most to that, while any is worth having."""

    def mean(team: Sequence[Habits]) -> float:
        return float(scores_with(team, rules, GAMES, _SEED).mean())

    team, score = list(habits), mean(habits)
    while True:
        teams = {rule: [keeping([rule], one) for one in team] for rule in choices}
        scores = {rule: mean(other) for rule, other in teams.items() if other != team}
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or scores[best] - score < _LEAST_GAIN:
            return
        yield Gain(best, scores[best] - score)
        team, score = teams[best], scores[best]
