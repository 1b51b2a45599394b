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


def charges(findings: pl.DataFrame) -> pl.DataFrame:
    """One row per root finding: `number`, `turn`, `seat`, `kind`, `account`, `lost_perfect`, its
    number of consequences as `effects`, and in `points` its own and theirs.

    `findings` names its games by `number`, and says which rows are `dismissed`. A dismissed
    consequence is not charged to its root, but is one. A row that is nobody's has no seat.
    """
    totals = (
        findings.lazy()
        .with_columns(root=_roots(findings))
        .group_by("root")
        .agg(pl.col("points").sum(), pl.col("lost_perfect").any(), effects=pl.len() - 1)
        .collect()
    )
    return (
        findings[totals["root"]]
        .with_columns(*totals.drop("root"), account=_account())
        .with_columns(seat=pl.when(~pl.col("account").is_in(NOBODYS)).then("seat"))
        .drop("verdict", "cause_turn", "dismissed")
    )


def _roots(findings: pl.DataFrame) -> pl.Series:
    """For each finding, the row of its cause, or of that one's cause, up to the root."""
    moves = findings.with_row_index("row").filter(pl.col("seat").is_not_null())
    links = moves.filter(pl.col("cause_turn") < pl.col("turn"), ~pl.col("dismissed")).select(
        "row", "number", turn="cause_turn"
    )
    links = links.join(moves.select("number", "turn", cause="row"), on=["number", "turn"])
    roots = pl.int_range(len(findings), dtype=pl.UInt32, eager=True)
    roots.scatter(links["row"], links["cause"])
    while not (further := roots.gather(roots)).equals(roots):
        roots = further
    return roots


def _account() -> pl.Expr:
    return (
        pl.when("dismissed")
        .then(pl.lit(Account.DISMISSED.value))
        .when(pl.col("kind").is_in([Account.STOPPED, Account.UNATTRIBUTED]))
        .then("kind")
        .when(pl.col("seat").is_null() & (pl.col("turn") == 0))
        .then(pl.lit(Account.DEAL.value))
        .when(pl.col("verdict").is_in(_ROOT_VERDICTS))
        .then("verdict")
        .otherwise(pl.lit(Account.UNCLASSIFIED.value))
    )
