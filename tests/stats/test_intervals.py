import random

import polars as pl
import pytest

from hanabi_logs.stats.intervals import estimate_mean, estimate_rate


def mean(values, **options):
    rows = estimate_mean(pl.LazyFrame({"x": values}), pl.col("x"), **options)
    return rows.select("low", "value", "high").collect().row(0)


def rate(events, chances):
    rows = estimate_rate(pl.LazyFrame({"x": events, "n": chances}), pl.col("x"), pl.col("n"))
    return rows.select("low", "value", "high").collect().row(0)


def test_a_mean_has_students_interval():
    # t(4) = 2.776, and the standard error is the root of a half.
    assert mean([20, 21, 22, 23, 24]) == pytest.approx((20.04, 22, 23.96), abs=0.01)


def test_a_mean_of_few_games_has_no_interval():
    assert mean([20, 24]) == (None, 22, None)


def test_games_without_a_row_count_as_zeros():
    assert mean([3, 5], out_of=8) == mean([3, 5, 0, 0, 0, 0, 0, 0])


@pytest.mark.parametrize(("hits", "low", "high"), [(0, 0, 0.2775), (3, 0.1078, 0.6032)])
def test_a_share_of_games_has_wilsons_interval(hits, low, high):
    found = rate([1] * hits + [0] * (10 - hits), [1] * 10)
    assert found == pytest.approx((low, hits / 10, high), abs=1e-4)


def test_one_bad_night_widens_the_interval():
    steady_low, steady, steady_high = rate([1] * 10, [20] * 10)
    low, bunched, high = rate([10] + [0] * 9, [20] * 10)
    assert steady == bunched == 0.05
    assert low < steady_low and high > 2 * steady_high


def test_no_chances_give_no_rate():
    assert rate([0], [0]) == (None, None, None)


def test_the_interval_covers_the_true_rate_when_form_varies_by_game():
    rng = random.Random(1)
    forms = [(season, rng.choice((0.01, 0.19))) for season in range(400) for _ in range(30)]
    rows = [(season, sum(rng.random() < form for _ in range(20)), 20) for season, form in forms]
    games = pl.LazyFrame(rows, ["season", "x", "n"], orient="row")
    rates = estimate_rate(games, pl.col("x"), pl.col("n"), by=["season"]).collect()
    assert ((rates["low"] < 0.1) & (rates["high"] > 0.1)).mean() > 0.92
