"""A ledger as a team reads it: each cost on its cause, and how the game ended kept apart."""

from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from hanabi_logs.review import Finding, Review
from hanabi_logs.review.judge.rulings import Kind
from hanabi_logs.rules import End, Verdict
from hanabi_logs.stats.charges import with_forfeits
from hanabi_logs.wording import listed, points_text

APART_TITLE = "Apart from the play"
STRIKEOUT = "strike_out"


class Charge(NamedTuple):
    """One finding. A strike's share of a strike-out is in neither of its figures."""

    finding: Finding
    root: int  # the index of the charge that it follows from, or its own
    points: float  # lost on its own turn
    charged: float  # the points of all the charges whose root it is
    led_to_strikeout: bool = False
    is_apart: bool = False  # a stop or a strike-out's forfeit, which no move is charged with


def charges_of(review: Review) -> list[Charge]:
    """One for each finding, in the same order, and then one for what a strike-out forfeited."""
    findings, prices = review.findings, _points_and_forfeits(review)
    roots = [_root(findings, index) for index in range(len(findings))]
    own, shares = [points for points, _ in prices], [share for _, share in prices]
    charges = []
    for index, finding in enumerate(findings):
        chain = [other for other, root in enumerate(roots) if root == index]
        charges.append(
            Charge(
                finding,
                roots[index],
                points=own[index],
                charged=sum(own[other] for other in chain),
                led_to_strikeout=any(shares[other] for other in chain),
                is_apart=finding.kind == Kind.STOPPED,
            )
        )
    if forfeit := round(sum(shares)):
        row = _strikeout(review, forfeit)
        charges.append(Charge(row, len(charges), forfeit, forfeit, is_apart=True))
    return charges


def heading_of(review: Review, charges: Sequence[Charge]) -> str:
    if review.replay.outcome.score == review.replay.game.variant.perfect_score:
        return "A perfect game"
    if review.settings.quick:
        return "What went wrong"
    lost = round(sum(charge.points for charge in charges if not charge.is_apart))
    if review.replay.outcome.is_in_progress:
        return f"{points_text(lost)} lost so far" if lost else "No point lost so far"
    if not any(charge.is_apart for charge in charges):
        return f"Where {points_text(lost)} went"
    return f"Where the play lost {points_text(lost)}" if lost else "The play lost no point"


def _root(findings: Sequence[Finding], index: int) -> int:
    finding = findings[index]
    if finding.cause_turn >= finding.turn:
        return index
    causes = (n for n, other in enumerate(findings) if other.turn == finding.cause_turn)
    cause = next(causes, None)
    return index if cause is None else _root(findings, cause)


def _strike_turns(review: Review) -> list[int]:
    return [event.turn for event in review.replay.events if event.misplayed]


def _points_and_forfeits(review: Review) -> list[tuple[float, float]]:
    """By finding: what it lost in play, and its share of a strike-out."""
    if review.replay.outcome.end is not End.STRIKEOUT or review.settings.quick:
        return [(finding.points, 0) for finding in review.findings]
    findings = pl.DataFrame(
        [(finding.turn, finding.seat, finding.points) for finding in review.findings],
        schema={"turn": pl.Int64, "seat": pl.Int64, "points": pl.Float64},
        orient="row",
    )
    strikes = pl.DataFrame({"turn": _strike_turns(review)})
    split = with_forfeits(findings.with_columns(number=1), strikes.with_columns(number=1))
    return split.select("points", "forfeit").rows()


def _strikeout(review: Review, forfeit: int) -> Finding:
    strikes, last = _strike_turns(review), review.replay.game.turns
    text = (
        f"The team struck out on turn{'s' * (len(strikes) > 1)} {listed([*map(str, strikes)])}, "
        f"with {review.replay.outcome.stack_score} on the stacks. That forfeited the "
        f"{points_text(forfeit)} still within reach."
    )
    return Finding(last, None, STRIKEOUT, Verdict.UNCLASSIFIED, forfeit, last, text)
