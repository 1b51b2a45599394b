"""A ledger as a team reads it: each cost on its cause, and how the game ended kept apart."""

from collections.abc import Sequence
from typing import NamedTuple

from hanabi_logs.review import Finding, Review
from hanabi_logs.review.judge.rulings import Kind
from hanabi_logs.rules import End, Verdict
from hanabi_logs.wording import listed, points_text

APART_TITLE = "Apart from the play"
STRIKEOUT = "strike_out"
_DIGITS = 6  # taking a third of a point away leaves a crumb, which would count as a cost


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
    findings, shares = review.findings, _forfeit_shares(review)
    roots = [_root(findings, index) for index in range(len(findings))]
    own = [round(f.points - share, _DIGITS) for f, share in zip(findings, shares, strict=True)]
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


def _forfeit_shares(review: Review) -> list[float]:
    """By finding. The shares are equal, and the last strike is priced at its share alone."""
    is_forfeit = review.replay.outcome.end is End.STRIKEOUT and not review.settings.quick
    strikes = _strike_turns(review) if is_forfeit else []
    prices = [f.points if f.seat is not None and f.turn in strikes else 0 for f in review.findings]
    share = sum(p for f, p in zip(review.findings, prices, strict=True) if f.turn in strikes[-1:])
    return [min(price, share) for price in prices]


def _strikeout(review: Review, forfeit: int) -> Finding:
    strikes, last = _strike_turns(review), review.replay.game.turns
    text = (
        f"The team struck out on turn{'s' * (len(strikes) > 1)} {listed([*map(str, strikes)])}, "
        f"with {review.replay.outcome.stack_score} on the stacks. That forfeited the "
        f"{points_text(forfeit)} still within reach."
    )
    return Finding(last, None, STRIKEOUT, Verdict.UNCLASSIFIED, forfeit, last, text)
