"""Where the points went: by cause, by luck against error, and the costliest mistakes."""

import polars as pl

from hanabi_logs.stats.charges import APART, INACCURACY, MISTAKE, NOBODYS, Account
from hanabi_logs.stats.intervals import estimate_mean
from hanabi_logs.stats.season import Season

# A slip in one or two games is an incident.
MIN_GAMES_TO_RECUR = 3


def luck_and_error(season: Season) -> pl.DataFrame:
    """One row per account, in `Account`'s order, with the columns of `_priced`.

    With those of `lost_apart`, the points add up to all that the reviewed games fell short by.
    """
    return _by_account(season, season.costly.filter(~pl.col("account").is_in(APART)))


def lost_apart(season: Season) -> pl.DataFrame:
    """As `luck_and_error`, for what was given up, and what strike-outs forfeited."""
    return _by_account(season, charges_apart(season))


def charges_apart(season: Season) -> pl.DataFrame:
    """The stops among `season.charges`, and the roots of each strike-out, priced at its forfeit."""
    forfeits = season.charges.filter(pl.col("forfeit") > 0).with_columns(
        account=pl.lit(Account.FORFEIT.value), points="forfeit"
    )
    return pl.concat([season.costly.filter(account=Account.STOPPED.value), forfeits])


def points_by_cause(season: Season) -> pl.DataFrame:
    """One row per `kind` of root finding and `account`, costliest first, as `_priced`.

    Left out are what cost nothing, what is nobody's move, such as the deal, and what was dismissed.
    """
    moves = season.costly.filter(~pl.col("account").is_in(NOBODYS))
    return _priced(season, moves, "kind", "account")


def costliest_mistakes(season: Season, count: int = 3) -> pl.DataFrame:
    """The costliest kinds of mistake that recur: one row per `kind`, as `_priced`."""
    kinds = _priced(season, season.charges.filter(MISTAKE), "kind")
    did_harm = (pl.col("points") > 0) | (pl.col("strikeouts") > 0)
    return kinds.filter(pl.col("games") >= MIN_GAMES_TO_RECUR, did_harm).head(count)


def endgame_advice(season: Season) -> pl.DataFrame:
    """One row per `kind` of inaccuracy, costliest first, as `_priced`."""
    return _priced(season, season.charges.filter(INACCURACY), "kind")


def _by_account(season: Season, charges: pl.DataFrame) -> pl.DataFrame:
    accounts = _priced(season, charges, "account")
    return accounts.sort(pl.col("account").cast(pl.Enum(list(map(str, Account)))))


def _priced(season: Season, charges: pl.DataFrame, *by: str) -> pl.DataFrame:
    """`times`, of which `costly` lost points, `games`, `points`, `perfects_lost`, the `strikeouts`
    that it had a part in, and the points a reviewed game: `value`, `low`, `high`.
    """
    per_game = (
        charges.lazy()
        .group_by("number", *by)
        .agg(
            pl.col("points").sum(),
            pl.col("lost_perfect").any(),
            struck_out=(pl.col("forfeit") > 0).any(),
            times=pl.len(),
            costly=(pl.col("points") > 0).sum(),
        )
    )
    groups = estimate_mean(
        per_game,
        pl.col("points"),
        by=by,
        out_of=len(season.reviewed),
        times=pl.col("times").sum(),
        points=pl.col("points").sum(),
        perfects_lost=pl.col("lost_perfect").sum(),
        strikeouts=pl.col("struck_out").sum(),
        costly=pl.col("costly").sum(),
    )
    # Thirds of a point add up differently in another order, which would shuffle ties.
    groups = groups.with_columns(pl.col("points").round(6))
    weight = ("points", "strikeouts", "times")
    return groups.sort(*weight, *by, descending=[True] * len(weight) + [False] * len(by)).collect()
