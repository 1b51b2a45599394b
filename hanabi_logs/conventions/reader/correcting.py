"""Applying a team's correction to a move's interpretations."""

from collections.abc import Callable

from hanabi_logs.conventions.model.action import SeenMove
from hanabi_logs.conventions.model.correction import MISCLICK, PLAIN
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose

_STALL = Interpretation(Purpose.STALL, "stall")


def corrected(
    options: list[Interpretation],
    action: SeenMove,
    rank: Callable[[Interpretation], tuple[int, ...]],
) -> list[Interpretation]:
    """The interpretations that are left after a correction. The mover keeps only that one.

    A teammate also keeps those that tie with it, since they could not tell them apart. A teammate
    who could not have seen the corrected meaning keeps their own.
    """
    correction = action.sight.correction
    assert correction is not None
    if correction.meaning in (MISCLICK, PLAIN):
        is_stall = correction.meaning == PLAIN and action.last.card is None
        return [_STALL] if is_stall else []
    fitting = [option for option in options if correction.fits(option)]
    chosen = [option for option in fitting if option.convention == correction.meaning] or fitting
    if not chosen:
        return options
    best = min(map(rank, chosen))
    others = [] if action.viewer == action.mover else options
    ties = [option for option in others if option not in chosen and rank(option) == best]
    return [option._replace(precedence=Precedence.ORDINARY) for option in (*chosen, *ties)]
