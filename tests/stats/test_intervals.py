import random

import polars as pl
import pytest

from hanabi_logs.stats.intervals import mean_with_interval, rate_with_interval


def estimate(columns, **data):
    return pl.DataFrame(data).select(columns).row(0, named=True)


def test_a_mean_has_students_interval():
    row = estimate(mean_with_interval(pl.col("x")), x=[20, 21, 22, 23, 24])
    # t(4) = 2.776, and the standard error is the root of a half.
    assert [row["low"], row["value"], row["high"]] == pytest.approx([20.04, 22, 23.96], abs=0.01)


def test_a_mean_of_few_games_has_no_interval():
    assert estimate(mean_with_interval(pl.col("x")), x=[20, 24]) == {
        "value": 22,
        "low": None,
        "high": None,
    }


def test_games_without_a_row_count_as_zeros():
    sparse = estimate(mean_with_interval(pl.col("x"), games=pl.lit(8)), x=[3, 5])
    assert sparse == estimate(mean_with_interval(pl.col("x")), x=[3, 5, 0, 0, 0, 0, 0, 0])


@pytest.mark.parametrize(("hits", "low", "high"), [(0, 0, 0.2775), (3, 0.1078, 0.6032)])
def test_a_share_of_games_has_wilsons_interval(hits, low, high):
    row = estimate(rate_with_interval(pl.col("x")), x=[1] * hits + [0] * (10 - hits))
    assert [row["low"], row["high"]] == pytest.approx([low, high], abs=1e-4)


def test_one_bad_night_widens_the_interval():
    columns = rate_with_interval(pl.col("x"), pl.col("n"))
    steady = estimate(columns, x=[1] * 10, n=[20] * 10)
    bunched = estimate(columns, x=[10] + [0] * 9, n=[20] * 10)
    assert steady["value"] == bunched["value"] == 0.05
    assert bunched["low"] < steady["low"] and bunched["high"] > 2 * steady["high"]


def test_no_chances_give_no_rate():
    row = estimate(rate_with_interval(pl.col("x"), pl.col("n")), x=[0], n=[0])
    assert (row["value"], row["low"], row["high"]) == (None, None, None)


def test_the_interval_covers_the_true_rate_when_form_varies_by_game():
    rng = random.Random(1)
    forms = [(season, rng.choice((0.01, 0.19))) for season in range(400) for _ in range(30)]
    rows = [(season, sum(rng.random() < form for _ in range(20)), 20) for season, form in forms]
    seasons = pl.DataFrame(rows, ["season", "x", "n"], orient="row").group_by("season")
    rates = seasons.agg(rate_with_interval(pl.col("x"), pl.col("n")))
    assert ((rates["low"] < 0.1) & (rates["high"] > 0.1)).mean() > 0.92
