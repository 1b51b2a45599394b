"""A review's graphs in plain text: a row for each level, and a column for each turn."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from hanabi_logs.review import Review
from hanabi_logs.views.forecast_words import forecast_in

_MOST_ROWS = 8
_TURNS_PER_LABEL = 10
_CHANCE_LEVELS = (0.9, 0.7, 0.5, 0.3, 0.1)
_SCORE_STEPS = (0.25, 0.5, 1, 2, 4, 5, 10)


def graphs(review: Review) -> Iterator[str]:
    """The forecast first, then the best score still reachable."""
    forecasts = [forecast for turn in review.turns if (forecast := forecast_in(turn))]
    if any(forecast.p_perfect >= min(_CHANCE_LEVELS) for forecast in forecasts):
        chances = [forecast.p_perfect for forecast in forecasts]
        rows = {f"{level:.0%}": _bars(chances, level) for level in _CHANCE_LEVELS}
        yield from _graph(f"Chance of {review.replay.game.variant.perfect_score} by turn", rows)
    if forecasts:
        scores = [forecast.expected_score for forecast in forecasts]
        yield from _graph("Expected score by turn, with the hands known", _score_rows(scores))
    yield from _best_score_graph(review)


def _score_rows(scores: Sequence[float]) -> dict[str, str]:
    low, high = min(scores), max(scores)
    step = next(s for s in _SCORE_STEPS if ceil(high / s) - floor(low / s) < _MOST_ROWS)
    rounded = [round(score / step) * step for score in scores]
    numbers = range(round(high / step), round(low / step) - 1, -1)
    return {f"{number * step:g}": _bars(rounded, number * step) for number in numbers}


def _bars(values: Sequence[float], level: float) -> str:
    return "".join("#" if value >= level else " " for value in values)


def _best_score_graph(review: Review) -> Iterator[str]:
    """A row for each of the highest scores that were the best for a while."""
    bounds = [
        (turn.best_score, turn.best_score_upper)
        for turn in review.turns
        if turn.best_score is not None and turn.best_score_upper is not None
    ]
    if not bounds:
        return
    levels = sorted({score for pair in bounds for score in pair}, reverse=True)
    if len(levels) > _MOST_ROWS:
        last = _MOST_ROWS - 1
        levels = [levels[round(row * (len(levels) - 1) / last)] for row in range(_MOST_ROWS)]
    rows = {
        str(level): "".join(
            "#" if low >= level else "?" if top >= level else " " for low, top in bounds
        )
        for level in levels
    }
    unsettled = " (? not settled)" * any(low < top for low, top in bounds)
    yield from _graph(f"Best reachable score by turn, with every card known{unsettled}", rows)


def _graph(title: str, rows: dict[str, str]) -> Iterator[str]:
    yield ""
    yield title
    for label, cells in rows.items():
        yield f"{label:>6} |{cells}".rstrip()
    turns = range(0, max(map(len, rows.values())), _TURNS_PER_LABEL)
    yield f"{'turn':>6}  {''.join(f'{turn:<{_TURNS_PER_LABEL}}' for turn in turns)}".rstrip()
