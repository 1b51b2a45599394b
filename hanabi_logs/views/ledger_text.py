"""A review's ledger as plain text: each cause with its cost, then what followed from it."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import position_rows
from hanabi_logs.review import Review
from hanabi_logs.views.board.lines import link_to
from hanabi_logs.views.charges import APART_TITLE, STRIKEOUT, Charge, charges_of, heading_of

_MARGIN = " " * 22  # for a finding's points and verdict
POSITION_KEY = (
    "A position is the one before the move: > marks the mover, * a clued card, slot 1 is left."
)


def ledger_text(review: Review, width: int) -> Iterator[str]:
    charges = charges_of(review)
    played = [charge for charge in _by_cause(charges) if not charge.is_apart]
    yield heading_of(review, charges)
    for charge in played:
        is_root = charges[charge.root] is charge
        yield ""
        yield _row(charge, charge.finding.verdict, width, is_root=is_root)
        if charge.finding.seat is not None:
            yield from _position(review.replay, charge.finding.turn)
    if any(charge.finding.seat is not None for charge in played):
        yield ""
        yield fill(POSITION_KEY, width)
    if apart := [charge for charge in charges if charge.is_apart]:
        yield ""
        yield APART_TITLE
        for charge in apart:
            word = "forfeit" if charge.finding.kind == STRIKEOUT else "stopped"
            yield _row(charge, word, width, is_root=True)


def _by_cause(charges: Sequence[Charge]) -> list[Charge]:
    return sorted(charges, key=lambda charge: charge.root)


def _row(charge: Charge, word: str, width: int, *, is_root: bool) -> str:
    finding = charge.finding
    points = f"-{round(charge.charged, 1):g}" if charge.charged > 0 else f"{abs(charge.charged):g}"
    text = finding.text + " This lost the perfect score." * finding.lost_perfect
    margin = f"{points if is_root else '':>6}  {word}".ljust(len(_MARGIN))
    return fill(text, width, initial_indent=margin, subsequent_indent=_MARGIN)


def _position(replay: Replay, turn: int) -> Iterator[str]:
    yield from (f"{_MARGIN}  {row}" for row in position_rows(replay.states[turn - 1]))
    if link := link_to(replay.game, before_turn=turn):
        yield f"{_MARGIN}  {link}"
