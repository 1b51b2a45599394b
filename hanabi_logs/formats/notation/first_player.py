"""Who begins, where a title or a remark says so and no `First:` header does."""

import re
from collections.abc import Sequence

from hanabi_logs.formats.notation.words import STARTS, any_word

_LABEL = r"(?:starting|start|first)\s+player|first\s+(?:turn|move|up|to\s+(?:play|move|go))|starts?"
_SPEAKS_OF_A_START = any_word(
    r"(?:start(?:s|ed|er|ing)?|begins?|began|first|lead(?:s|er)?|led|open(?:s|ed|er)|kicks\s+off)"
    r"(?!\s+(?:with|hands?|cards))"
)


def stated_first(lines: Sequence[str], players: Sequence[str]) -> int | None:
    """The seat in `Bob starts`, `Bob (goes first): ...` or `Starting player: Bob`."""
    seats = {
        seat
        for seat, name in enumerate(map(_whole, players))
        for line in lines
        if re.search(
            rf"{name}[\s(,:-]+(?:{STARTS})(?:\s+(?:the\s+game|this\s+time))?\s*(?:[^\w\s]|$)"
            rf"|\b(?:{_LABEL})(?:\s+(?:is|was)\s|\s*[:=-])\s*{name}",
            line,
            re.IGNORECASE,
        )
    }
    return seats.pop() if len(seats) == 1 else None


def may_state_first(line: str, players: Sequence[str]) -> bool:
    """Whether it may say who begins, in words that `stated_first` does not know."""
    has_a_name = any(re.search(_whole(name), line, re.IGNORECASE) for name in players)
    return has_a_name and bool(_SPEAKS_OF_A_START.search(line))


def _whole(name: str) -> str:
    return rf"(?<!\w){re.escape(name)}(?!\w)"
