"""Charging each lost point to the finding at the root of it."""

from enum import StrEnum

import polars as pl


class Account(StrEnum):
    """Where a point is booked. The first six are the verdicts that a root finding can have."""

    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"
    GAMBLE = "gamble"
    FORCED = "forced"
    LUCK = "luck"
    UNCLASSIFIED = "unclassified"
    DISMISSED = "dismissed"
    DEAL = "deal"
    STOPPED = "stopped"
    UNATTRIBUTED = "unattributed"
    FORFEIT = "forfeit"


NOBODYS = (Account.DISMISSED, Account.DEAL, Account.STOPPED, Account.UNATTRIBUTED)
# These say how a game was scored, and would swamp what its moves lost.
APART = (Account.STOPPED, Account.FORFEIT)
MISTAKE = pl.col("account") == Account.MISTAKE
INACCURACY = pl.col("account") == Account.INACCURACY
_ROOT_VERDICTS = (Account.MISTAKE, Account.INACCURACY, Account.GAMBLE, Account.FORCED, Account.LUCK)
_DIGITS = 6  # taking a third of a point away leaves a crumb, which would count as a cost


def with_forfeits(findings: pl.DataFrame, strikes: pl.DataFrame) -> pl.DataFrame:
    """The findings, with each strike's share of a strike-out moved from `points` to `forfeit`.

    `strikes` has the `number` and `turn` of each strike in the games that struck out.
    """
    is_move = pl.col("seat").is_not_null()
    # The shares are equal, and the last strike is priced at its share alone.
    last_strikes = strikes.group_by("number").agg(pl.col("turn").max())
    priced = findings.filter(is_move).join(last_strikes, on=["number", "turn"])
    shares = strikes.join(priced.group_by("number").agg(share=pl.col("points").sum()), on="number")
    forfeit = pl.when(is_move).then(pl.col("share").clip(upper_bound="points")).fill_null(0)
    return (
        findings.join(shares, on=["number", "turn"], how="left", maintain_order="left")
        .with_columns(forfeit=forfeit, points=(pl.col("points") - forfeit).round(_DIGITS))
        .drop("share")
    )


def charges(findings: pl.DataFrame) -> pl.DataFrame:
    """One row per root finding: `number`, `turn`, `seat`, `kind`, `account`, `lost_perfect`, its
    number of consequences as `effects`, and in `points` and `forfeit` its own and theirs.

    `findings` names its games by `number`, and says which rows are `dismissed`. A dismissed
    consequence is not charged to its root, but is one. A row that is nobody's has no seat.
    """
    totals = (
        findings.lazy()
        .with_columns(root=_roots(findings))
        .group_by("root")
        .agg(pl.col("points", "forfeit").sum(), pl.col("lost_perfect").any(), effects=pl.len() - 1)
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
