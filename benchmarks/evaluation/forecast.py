"""The forecast of people's games, beside a regression's."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from benchmarks.evaluation.rows import Row
from hanabi_logs.engine import Replay
from hanabi_logs.review import Review

Numbers = NDArray[np.float64]
_FOLDS = 10
_NEWTON_STEPS = 20


def accuracy(replays: dict[int, Replay], reviews: dict[int, Review]) -> Iterator[Row]:
    """Over every turn but a game's last. The regression may learn from all the other games."""
    turns = [(line, r, state) for line, r in replays.items() for state in r.states[:-1]]
    lines = np.array([line for line, _, _ in turns])
    visible = np.array(
        [
            (s.deck_size, s.stack_score, s.max_score, s.pace, s.clue_tokens, s.strikes)
            for *_, s in turns
        ]
    )
    scores = np.array([replay.outcome.score for _, replay, _ in turns], float)
    perfects = np.array([is_perfect(replay) for _, replay, _ in turns], float)
    measured = np.isin(lines, list(reviews))
    rows = [turn for review in reviews.values() for turn in review.turns[:-1]]

    def against_regression(figure: str, ours: Numbers, truth: Numbers, *theirs: Numbers) -> Row:
        error = np.mean((ours - truth[measured]) ** 2)
        rival = min(np.mean((guess - truth)[measured] ** 2) for guess in theirs)
        text = f"{error:.3f} against {rival:.3f}: {error / rival - 1:+.1%}"
        return Row(f"{figure}, in {len(reviews)} games", text)

    yield against_regression(
        "Squared error of `expected_score`",
        np.array([row.expected_score for row in rows]),
        scores,
        _cross_validated(visible, scores, lines),
    )
    yield against_regression(
        "Brier score of `p_perfect`",
        np.array([row.p_perfect for row in rows]),
        perfects,
        _cross_validated(visible, perfects, lines).clip(0, 1),
        _cross_validated(visible, perfects, lines, is_logistic=True),
    )
    curves = [
        np.array([*(row.expected_score for row in review.turns[:-1]), review.replay.outcome.score])
        for review in reviews.values()
    ]
    changes = sum(np.sum(np.diff(curve) ** 2) for curve in curves)
    misses = sum((curve[0] - curve[-1]) ** 2 for curve in curves)
    yield Row("Jumpiness", f"{changes / misses:.2f}")


def _cross_validated(
    features: Numbers, truth: Numbers, games: NDArray[np.int64], *, is_logistic: bool = False
) -> Numbers:
    """Each game's turns, as guessed by a regression on the games of the other folds."""
    features = np.column_stack([features - features.mean(axis=0), np.ones(len(truth))])
    guesses = np.empty(len(truth))
    for fold in range(_FOLDS):
        left_out = games % _FOLDS == fold
        known, answers = features[~left_out], truth[~left_out]
        if is_logistic:
            guesses[left_out] = _logistic(features[left_out] @ _logistic_fit(known, answers))
        else:
            guesses[left_out] = features[left_out] @ np.linalg.lstsq(known, answers)[0]
    return guesses


def _logistic_fit(features: Numbers, truth: Numbers) -> Numbers:
    """With a light ridge, as pace is the sum of other features."""
    weights, ridge = np.zeros(features.shape[1]), np.eye(features.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = _logistic(features @ weights)
        curvature = features.T * (chances * (1 - chances)) @ features + ridge
        weights += np.linalg.solve(curvature, features.T @ (truth - chances) - weights)
    return weights


def _logistic(odds: Numbers) -> Numbers:
    return np.asarray(1 / (1 + np.exp(-odds)))


def is_perfect(replay: Replay) -> bool:
    return replay.outcome.score == replay.game.variant.perfect_score
