"""Showing the progress and the remarks of work on the library."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from hanabi_logs.cli.terminal import complain, progress_line
from hanabi_logs.wording import counted

if TYPE_CHECKING:
    from hanabi_logs.library import ImportReport

_NOTES_SHOWN = 20  # of each kind; every refusal is shown
_INTERRUPTED = 130


@contextmanager
def showing_progress(doing: str) -> Iterator[Callable[["ImportReport"], None]]:
    """A callback that shows a running count and the remarks. Ctrl-C ends with what was kept."""
    kept = 0

    def show(report: "ImportReport") -> None:
        nonlocal kept
        kept = report.kept
        _print_remarks(report)
        show_line(f"{counted(kept, 'game')} so far")

    try:
        with _interrupt_raised_as_such(), progress_line(doing) as show_line:
            yield show
    except KeyboardInterrupt:
        complain(f"Stopped after {counted(kept, 'game')}, which are kept. Run it again to finish.")
        raise typer.Exit(_INTERRUPTED) from None


@contextmanager
def _interrupt_raised_as_such() -> Iterator[None]:
    """polars can turn a Ctrl-C that comes during one of its calls into another error."""
    pressed: list[int] = []

    def interrupt(number: int, _: object) -> None:
        pressed.append(number)
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except Exception as error:
        if pressed:
            raise KeyboardInterrupt from error
        raise
    finally:
        signal.signal(signal.SIGINT, before)


def _print_remarks(report: "ImportReport") -> None:
    from hanabi_logs.library import Topic

    for topic, lead in {Topic.WARNING: "Warning", Topic.REPEAT: "Note"}.items():
        latest = [text for its_topic, text in report.latest if its_topic is topic]
        earlier = report.counts[topic] - len(latest)
        for text in latest[: max(0, _NOTES_SHOWN - earlier)]:
            complain(f"{lead}: {text}")
    for topic, text in report.latest:
        if topic in (Topic.REFUSAL, Topic.LOSS):
            complain(f"{'Refused' if topic is Topic.REFUSAL else 'Lost'}: {text}")
