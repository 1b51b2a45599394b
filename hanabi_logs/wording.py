"""Small pieces of English that every layer may use."""

import re
from collections.abc import Sequence

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def counted(count: int, noun: str) -> str:
    """`1 game`, `1,200 games`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def points_text(points: float) -> str:
    """`1 point`, `2 points`, `8.3 points`."""
    return f"{round(points, 1):g} point{'' if points == 1 else 's'}"


def chance_text(chance: float) -> str:
    """`40%`. Only a certainty is given as 0% or 100%."""
    rounded = f"{chance:.0%}"
    if 0 < round(chance, 9) < 1:  # a sum of floats can miss a certainty by a hair
        return {"0%": "under 1%", "100%": "over 99%"}.get(rounded, rounded)
    return rounded


def rough_chance_text(chance: float) -> str:
    """To the nearest 5%, as the evaluator is no surer than that."""
    percent = 5 * round(20 * chance)
    return {0: "under 5%", 100: "over 95%"}.get(percent, f"{percent}%")


def printable(text: str) -> str:
    """The text on one line, with each control character spelled out."""
    return _CONTROL.sub(lambda match: ascii(match[0]).strip("'"), text)


def printable_lines(text: str) -> str:
    """As `printable`, but with its line breaks."""
    return "\n".join(map(printable, text.split("\n")))


def loss_text(loss: float) -> str:
    """`0.4 points behind the best move`."""
    return f"{loss:.1f} points behind the best move" if round(loss, 1) else "as good as any move"
