"""Charging each lost point to the finding at the root of it."""

from enum import StrEnum

import polars as pl


class Account(StrEnum):
    """Where a point is booked. The first five are the verdicts that a root finding can have."""

    MISTAKE = "mistake"
    GAMBLE = "gamble"
    FORCED = "forced"
    LUCK = "luck"
    UNCLASSIFIED = "unclassified"
    DISMISSED = "dismissed"
    DEAL = "deal"
    STOPPED = "stopped"
    UNATTRIBUTED = "unattributed"


NOBODYS = (Account.DISMISSED, Account.DEAL, Account.STOPPED, Account.UNATTRIBUTED)
MISTAKE = pl.col("account") == Account.MISTAKE
_ROOT_VERDICTS = (Account.MISTAKE, Account.GAMBLE, Account.FORCED, Account.LUCK)


def charges(findings: pl.DataFrame, dismissed: pl.DataFrame) -> pl.DataFrame:
    """One row per root finding: `game_id`, `turn`, `seat`, `kind`, `account`, `lost_perfect`, and
    in `points` its own and those of its consequences.

    A dismissed consequence is not charged to its root: it gets a row of its own. A row that is
    nobody's has no seat.
    """
    marks = dismissed.with_columns(dismissed=True)
    marked = findings.join(marks, on=["game_id", "turn", "kind"], how="left").with_columns(
        pl.col("dismissed").fill_null(False)
    )
    booked = _moved_to_roots(marked).with_columns(account=_account())
    return (
        booked.lazy()
        .group_by("game_id", "turn", "kind", "account")
        .agg(pl.col("seat").first(), pl.col("points").sum(), pl.col("lost_perfect").any())
        .with_columns(seat=pl.when(~pl.col("account").is_in(NOBODYS)).then("seat"))
        .collect()
    )


def _moved_to_roots(findings: pl.DataFrame) -> pl.DataFrame:
    """Each finding takes on the identity of its cause, and of that one's cause, to the root."""
    causes = findings.filter(pl.col("seat").is_not_null()).drop("points", "lost_perfect")
    follows = (
        (pl.col("cause_turn") < pl.col("turn"))
        & pl.col("seat").is_not_null()
        & ~pl.col("dismissed")
    )
    settled = []
    while not findings.is_empty():
        settled.append(findings.filter(~follows))
        findings = (
            findings.filter(follows)
            .select("game_id", "points", "lost_perfect", "kind", turn="cause_turn")
            .join(causes, on=["game_id", "turn"], how="left", suffix="_of_cause")
            .with_columns(kind=pl.coalesce("kind_of_cause", "kind"))
            .with_columns(pl.col("dismissed").fill_null(False))
            .select(findings.columns)
        )
    return pl.concat([findings, *settled])


def _account() -> pl.Expr:
    nobody_moved = pl.col("seat").is_null()
    return (
        pl.when("dismissed")
        .then(pl.lit(Account.DISMISSED.value))
        .when(pl.col("kind").is_in([Account.STOPPED, Account.UNATTRIBUTED]))
        .then("kind")
        .when(nobody_moved & (pl.col("turn") == 0))
        .then(pl.lit(Account.DEAL.value))
        .when(~nobody_moved & pl.col("verdict").is_in(_ROOT_VERDICTS))
        .then("verdict")
        .otherwise(pl.lit(Account.UNCLASSIFIED.value))
    )
