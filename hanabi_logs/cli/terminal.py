"""Printing. Names, notes and file names are shown as text, never as markup or escape codes."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from hanabi_logs.wording import printable, printable_lines

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

_SECONDS_BETWEEN_LINES = 10  # of progress, where there is no terminal to draw on


def spell_out_unencodable() -> None:
    """Have a letter that the output's encoding lacks printed as an escape, as errors already do."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def say(text: str = "", *, style: str | None = None) -> None:
    """Print a result."""
    out.print(printable_lines(text), style=style, soft_wrap=True)


def say_indented(text: str, indent: int, style: str = "") -> None:
    """Print one paragraph of a result."""
    out.print(Padding.indent(Text(printable(text), style), indent))


def complain(text: str) -> None:
    """Print an error, a warning or a word on progress, as one line."""
    err.print(printable(text), soft_wrap=True)


@contextmanager
def progress_line(doing: str) -> Iterator[Callable[[str], None]]:
    """A callback that shows how far the work has come."""
    shown_at = monotonic()

    def show(how_far: str) -> None:
        nonlocal shown_at
        status.update(line := f"{doing}: {how_far}")
        if not err.is_terminal and monotonic() - shown_at > _SECONDS_BETWEEN_LINES:
            shown_at = monotonic()
            complain(line)

    with err.status(doing) as status:
        yield show


def announce_compiling() -> None:
    """Explain the wait, should this process have to compile. Call it before using the engine."""
    from hanabi_logs.engine.compiling import on_first_compile

    message = "Compiling the engine. This takes under a minute, and later runs reuse it."
    on_first_compile(lambda: complain(message))
