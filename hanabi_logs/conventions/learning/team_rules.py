"""The simple rules that a team without conventions can adopt. Each one sets some habits."""

from collections.abc import Iterable
from typing import Any

from hanabi_logs.conventions.learning.moments import Moment
from hanabi_logs.conventions.model.habits import Discards, Habits

# Libraries store the names, so none may change.
TEAM_RULES: dict[str, dict[str, Any]] = {
    "one_card_means_play": {"means_play": True, "plays_on_clue": True},
    "keep_marked": {"keeps_marked": True},
    "discard_oldest": {"discards": Discards.OLDEST},
    "warn": {"warns": True},
    "no_guessing": {"guesses": False},
}


def keeping(rules: Iterable[str], habits: Habits) -> Habits:
    """The habits of a player who keeps to these rules."""
    for rule in rules:
        habits = habits._replace(**TEAM_RULES[rule])
    return habits


def is_about(rule: str, moment: Moment) -> bool:
    return moment.habit in TEAM_RULES[rule]


def is_kept(rule: str, moment: Moment) -> bool:
    """For a moment that the rule is about."""
    return bool(moment.answer == TEAM_RULES[rule][moment.habit])
