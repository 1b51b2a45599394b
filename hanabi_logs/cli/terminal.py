"""Printing. Names, notes and file names are shown as text, never as markup or escape codes."""

import re

from rich.console import Console

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with each control character, but for a line end, spelled out."""
    return _CONTROL.sub(lambda match: ascii(match[0]).strip("'"), text)


def say(text: str = "", *, style: str | None = None) -> None:
    """Print a result."""
    out.print(printable(text), style=style, soft_wrap=True)


def complain(text: str) -> None:
    """Print an error, a warning or a word on progress."""
    err.print(printable(text), soft_wrap=True)


def announce_compiling() -> None:
    """Explain the wait, should this process have to compile. Call it before using the engine."""
    from hanabi_logs.engine.compiling import on_first_compile

    on_first_compile(lambda: complain("Compiling the engine: under a minute, and only this once."))
