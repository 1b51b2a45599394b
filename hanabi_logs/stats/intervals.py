"""Estimates with 95% intervals, from a table that has one row per game and group."""

from collections.abc import Sequence

import polars as pl

# Under this many games a mean gets no interval: the spread itself is then a guess.
MIN_GAMES = 5
_Z = 1.959964


def estimate_mean(
    rows: pl.LazyFrame,
    values: pl.Expr,
    *,
    by: Sequence[str] = (),
    out_of: int | None = None,
    **others: pl.Expr,
) -> pl.LazyFrame:
    """One row per group: `games`, the mean as `value`, Student's `low` and `high`, and `others`.

    `out_of` is the number of games where those whose value is 0 have no row. No value is negative.
    """
    values = values.cast(pl.Float64)
    sums = _sums(rows, by, others, total=values.sum(), squares=(values * values).sum())
    n = (pl.col("games") if out_of is None else pl.lit(out_of)).cast(pl.Float64)
    mean = pl.col("total") / n
    variance = ((pl.col("squares") - n * mean.pow(2)) / (n - 1)).clip(lower_bound=0)
    margin = pl.when(n >= MIN_GAMES).then(_students_t(n - 1) * (variance / n).sqrt())
    bounds = _columns(mean, (mean - margin).clip(lower_bound=0), mean + margin)
    return sums.with_columns(bounds).drop("total", "squares")


def estimate_rate(
    rows: pl.LazyFrame,
    events: pl.Expr,
    chances: pl.Expr,
    *,
    by: Sequence[str] = (),
    **others: pl.Expr,
) -> pl.LazyFrame:
    """One row per group: `games`, `events`, `chances`, their ratio as `value`, Wilson's `low` and
    `high`, and `others`.

    The interval widens as far as the events bunch within games (Kish's design effect), so that one
    bad night does not look typical.
    """
    hits, tries = events.cast(pl.Int64), chances.cast(pl.Int64)
    sums = _sums(
        rows,
        by,
        others,
        events=hits.sum(),
        chances=tries.sum(),
        hits_squared=(hits * hits).sum(),
        hits_by_tries=(hits * tries).sum(),
        tries_squared=(tries * tries).sum(),
    )
    share, n = pl.col("value"), pl.col("effective_chances")
    centre = (share + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    margin = _Z * (share * (1 - share) / n + _Z**2 / (4 * n.pow(2))).sqrt() / (1 + _Z**2 / n)
    return (
        sums.with_columns(value=pl.col("events") / pl.col("chances"))
        .with_columns(effective_chances=pl.col("chances") / _design_effect())
        .with_columns(_columns(share, (centre - margin).clip(0, 1), (centre + margin).clip(0, 1)))
        .drop("hits_squared", "hits_by_tries", "tries_squared", "effective_chances")
    )


def _sums(
    rows: pl.LazyFrame, by: Sequence[str], others: dict[str, pl.Expr], **sums: pl.Expr
) -> pl.LazyFrame:
    """The rows are met once, for plain sums; the formulas then run on a row per group."""
    columns = {"games": pl.len(), **others, **sums}
    return rows.group_by(by).agg(**columns) if by else rows.select(**columns)


def _design_effect() -> pl.Expr:
    share, games = pl.col("value"), pl.col("games").cast(pl.Float64)
    residuals = (
        pl.col("hits_squared")
        - 2 * share * pl.col("hits_by_tries")
        + share.pow(2) * pl.col("tries_squared")
    )
    if_independent = pl.col("chances") * share * (1 - share)
    effect = residuals * games / (games - 1) / if_independent
    # With one chance a game, nothing can bunch.
    can_bunch = pl.col("tries_squared") > pl.col("chances")
    return pl.when(can_bunch & effect.is_finite() & (effect > 1)).then(effect).otherwise(1)


def _students_t(freedom: pl.Expr) -> pl.Expr:
    """The 97.5% quantile, by Fisher's expansion: within 0.01 from 4 degrees of freedom."""
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom.pow(2) + third / freedom.pow(3)


def _columns(value: pl.Expr, low: pl.Expr, high: pl.Expr) -> list[pl.Expr]:
    named = {"value": value, "low": low, "high": high}
    return [column.fill_nan(None).alias(name) for name, column in named.items()]
