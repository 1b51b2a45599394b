"""Refusals for a line whose minus sign or remark leaves the move in doubt."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from hanabi_logs.formats.notation.cursor import REMARK_ADVICE
from hanabi_logs.formats.notation.remarks import has_a_move
from hanabi_logs.formats.notation.vocabulary import IN_BRACKETS
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.rules import MalformedLogError

_MINUS = re.compile(r"(?:^|[\s(:,])[-\u2212\u2013]\d+")


def refuse_what_is_unclear(move: str) -> None:
    if minus := _MINUS.search(move):
        raise MalformedLogError(
            f"expected a number with no minus sign, but found {quoted(minus[0].lstrip(' (:,'))}; "
            "to count from the other end, write '1 from the right'"
        )
    for brackets in IN_BRACKETS.finditer(move):
        if has_a_move(brackets["inside"] or ""):
            raise MalformedLogError(
                f"{quoted(brackets[0])} speaks of a move; "
                "write each move as it was made, and put a # before a mere remark"
            )


@contextmanager
def quoting_brackets(text: str) -> Iterator[None]:
    """Where the words could not be read, the cause may be a remark that was not passed over."""
    try:
        yield
    except MalformedLogError as error:
        kept = [found[0] for found in IN_BRACKETS.finditer(text) if found["inside"]]
        if (
            kept
            and re.search(r", but found ['\"]", error.reason)
            and not error.reason.endswith(REMARK_ADVICE)
        ):
            error.reason += f". {quoted(kept[0])} may change the line's meaning{REMARK_ADVICE}"
        raise
