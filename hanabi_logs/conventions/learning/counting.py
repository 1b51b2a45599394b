"""From the moments that were counted to a player's likeliest habits."""

from collections import Counter
from collections.abc import Iterable
from math import log
from typing import Any

from hanabi_logs.conventions.learning.moments import Moment
from hanabi_logs.conventions.model.habits import Discards, Habits

HabitCounts = Counter[str]  # of one player, by `key`

_ODDS_OF_THE_USUAL = 3  # before any game, against each other answer


def _yes_or_no(if_so: float, if_not: float) -> dict[Any, dict[Any, float]]:
    return {True: {True: if_so, False: 1 - if_so}, False: {True: if_not, False: 1 - if_not}}


# By habit, and by the answer that is true of a player: how often their moments show each answer.
_RATES = {
    "discards": {
        Discards.OLDEST: {Discards.OLDEST: 0.85, Discards.NEWEST: 0.05, Discards.ANY: 0.1},
        Discards.NEWEST: {Discards.OLDEST: 0.05, Discards.NEWEST: 0.85, Discards.ANY: 0.1},
        Discards.ANY: {Discards.OLDEST: 0.3, Discards.NEWEST: 0.28, Discards.ANY: 0.42},
    },
    "keeps_marked": _yes_or_no(0.95, 0.5),
    "means_play": _yes_or_no(0.93, 0.5),
    "plays_on_clue": _yes_or_no(0.9, 0.25),
    "warns": _yes_or_no(0.8, 0.25),
    "guesses": _yes_or_no(0.7, 0.1),
}


def key(habit: str, answer: bool | Discards) -> str:
    return f"{habit}={answer}"


def counts_of(moments: Iterable[Moment], seat: int) -> HabitCounts:
    return Counter(key(one.habit, one.answer) for one in moments if one.seat == seat)


def likeliest_habits(counts: HabitCounts) -> Habits:
    """Where little was counted, they are those of most beginners."""

    def likeliest(habit: str, usual: object) -> Any:
        def log_odds(truth: object) -> float:
            rates = _RATES[habit][truth]
            shown = sum(counts[key(habit, answer)] * log(rates[answer]) for answer in rates)
            return shown + log(_ODDS_OF_THE_USUAL) * (truth == usual)

        return max(_RATES[habit], key=log_odds)

    return Habits._make(map(likeliest, Habits._fields, Habits()))
