"""95% intervals, as polars expressions for `agg` or `select` over one row per game."""

import polars as pl

# Under this many games a mean gets no interval: the spread itself is then a guess.
MIN_GAMES = 5
_Z = 1.959964


def mean_with_interval(values: pl.Expr, *, games: pl.Expr | None = None) -> list[pl.Expr]:
    """The columns `value`, `low` and `high`: a mean per game, by Student's t.

    Give `games` where the games whose value is 0 have no row. The values are never negative.
    """
    values = values.cast(pl.Float64)
    n = (values.count() if games is None else games).cast(pl.Float64)
    mean = values.sum() / n
    variance = ((values.pow(2).sum() - n * mean.pow(2)) / (n - 1)).clip(lower_bound=0)
    margin = pl.when(n >= MIN_GAMES).then(_students_t(n - 1) * (variance / n).sqrt())
    return _columns(mean, (mean - margin).clip(lower_bound=0), mean + margin)


def rate_with_interval(events: pl.Expr, chances: pl.Expr | None = None) -> list[pl.Expr]:
    """The columns `events`, `chances`, `value`, `low` and `high`: a share, by Wilson's method.

    Without `chances`, each game is one chance. With them the interval widens as far as the events
    bunch within games (Kish's design effect), so that one bad night does not look like a habit.
    """
    hits = events.cast(pl.Float64)
    tries = pl.len() if chances is None else chances.sum()
    share = hits.sum() / tries
    n = tries.cast(pl.Float64)
    if chances is not None:
        n = n / _design_effect(hits, chances.cast(pl.Float64), share)
    centre = (share + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    margin = _Z * (share * (1 - share) / n + _Z**2 / (4 * n.pow(2))).sqrt() / (1 + _Z**2 / n)
    return [
        hits.sum().cast(pl.Int64).alias("events"),
        tries.cast(pl.Int64).alias("chances"),
        *_columns(share, (centre - margin).clip(0, 1), (centre + margin).clip(0, 1)),
    ]


def _design_effect(hits: pl.Expr, tries: pl.Expr, share: pl.Expr) -> pl.Expr:
    games = pl.len().cast(pl.Float64)
    between_games = (hits - share * tries).pow(2).sum() * games / (games - 1)
    if_independent = tries.sum() * share * (1 - share)
    effect = between_games / if_independent
    return pl.when(effect.is_finite() & (effect > 1)).then(effect).otherwise(1)


def _students_t(freedom: pl.Expr) -> pl.Expr:
    """The 97.5% quantile, by Fisher's expansion: within 0.01 from 4 degrees of freedom."""
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom.pow(2) + third / freedom.pow(3)


def _columns(value: pl.Expr, low: pl.Expr, high: pl.Expr) -> list[pl.Expr]:
    named = {"value": value, "low": low, "high": high}
    return [column.fill_nan(None).alias(name) for name, column in named.items()]
