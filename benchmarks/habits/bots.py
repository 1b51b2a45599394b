"""Bots are given habits. Are those learned from five games, and does the advised rule pay?"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.evaluation.rows import Row
from hanabi_logs.bots import simulate
from hanabi_logs.bots.habitual import HabitualPlayer, scores_with
from hanabi_logs.bots.habitual.pricing import GAMES, best_rules
from hanabi_logs.conventions.learning.evidence import evidence_in
from hanabi_logs.conventions.learning.learned import TeamEvidence
from hanabi_logs.conventions.learning.team_rules import TEAM_RULES, keeping
from hanabi_logs.conventions.model.habits import Discards, Habits
from hanabi_logs.engine import Replay
from hanabi_logs.rules import Rules

_GAMES_WATCHED = 5
_TABLE_SIZES = (2, 2, 3, 4)


def figures(teams: int, seed: int) -> Iterator[Row]:
    rng, right, players = Random(seed), Counter[str](), 0
    gains: list[tuple[float, float]] = []
    for number in range(teams):
        true = [_random_habits(rng) for _ in range(rng.choice(_TABLE_SIZES))]
        learned = _learned(true, seed * teams + number)
        players += len(true)
        for ours, theirs in zip(learned, true, strict=True):
            right.update(h for h in Habits._fields if getattr(ours, h) == getattr(theirs, h))
        if advice := next(best_rules(learned, Rules(), TEAM_RULES), None):
            with_rule = [keeping([advice.rule], one) for one in true]
            gains.append((advice.points, _mean(with_rule, seed) - _mean(true, seed)))
    every = players * len(Habits._fields)
    yield Row("Habits recovered from 5 games", f"{right.total() / every:.1%} of {every}", "90%")
    for habit in Habits._fields:
        yield Row(f"... `{habit}`", f"{right[habit] / players:.0%}")
    promised, gained = map(fmean, zip(*gains, strict=True))
    text = f"{gained:.2f} of {promised:.2f} promised, over {len(gains)} teams"
    yield Row("Gain from the advised rule, on new decks", text, "half")
    halves = fmean(gain >= promise / 2 for promise, gain in gains)
    yield Row("Teams that gained at least half of the promise", f"{halves:.0%}")


def _random_habits(rng: Random) -> Habits:
    return Habits._make([rng.choice([*Discards]), *(rng.random() < 0.5 for _ in Habits()[1:])])


def _learned(true: list[Habits], seed: int) -> tuple[Habits, ...]:
    team, bot = TeamEvidence(), partial(HabitualPlayer, true)
    seats = [str(seat) for seat in range(len(true))]
    for game in simulate(bot, games=_GAMES_WATCHED, players=len(true), seed=seed):
        team.add(seats, evidence_in(Replay(game)))
    return team.habits_of(seats)


def _mean(habits: list[Habits], seed: int) -> float:
    return float(scores_with(habits, Rules(), GAMES, seed).mean())
