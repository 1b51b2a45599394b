"""`hanabi-logs import`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hanabi_logs.cli.app import (
    ConventionsOption,
    EffortOption,
    JobsOption,
    LibraryOption,
    VariantOption,
    app,
)
from hanabi_logs.cli.terminal import announce_compiling, complain, err, say

if TYPE_CHECKING:
    from hanabi_logs.library import ImportReport

_NOTES_SHOWN = 20  # of each kind; every refusal is shown
_SECONDS_BETWEEN_LINES = 10  # of progress, where there is no terminal to draw on
_INTERRUPTED = 130


@app.command("import")
def import_(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", exists=True, help="Logs, folders and archives."),
    ],
    library: LibraryOption = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Skip odds, hindsight and conventions.")
    ] = False,
    conventions: ConventionsOption = "auto",
    effort: EffortOption = 1,
    variant: VariantOption = None,
    jobs: JobsOption = None,
    scheduler: Annotated[
        str | None,
        typer.Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster."),
    ] = None,
) -> None:
    """Review games and store them in the library."""
    from hanabi_logs.library import Library
    from hanabi_logs.library.workers import available_cores
    from hanabi_logs.review import Settings

    announce_compiling()
    opened = Library(library)
    with showing_progress("Importing") as show:
        report = opened.import_paths(
            paths,
            Settings(conventions=conventions, effort=effort, quick=quick),
            variant=variant,
            jobs=jobs or available_cores(),
            scheduler=scheduler,
            progress=show,
        )
    say(summary(report))
    say(f"The library in {opened.path} holds {counted(opened.num_games, 'game')}.")
    raise typer.Exit(1 if report.refused else 0)


@contextmanager
def showing_progress(doing: str) -> Iterator[Callable[["ImportReport"], None]]:
    """A callback that shows a running count and the remarks. Ctrl-C ends with what was kept."""
    from time import monotonic

    started = shown_at = monotonic()
    kept = 0

    def show(report: "ImportReport") -> None:
        nonlocal kept, shown_at
        kept = report.kept
        _print_remarks(report)
        line = f"{doing}: {counted(kept, 'game')}, {kept / (monotonic() - started):,.0f} a second"
        status.update(line)
        if not err.is_terminal and monotonic() - shown_at > _SECONDS_BETWEEN_LINES:
            shown_at = monotonic()
            complain(line)

    try:
        with err.status(doing) as status:
            yield show
    except KeyboardInterrupt:
        complain(f"Stopped after {counted(kept, 'game')}, which are kept. Run it again to finish.")
        raise typer.Exit(_INTERRUPTED) from None


def summary(report: "ImportReport") -> str:
    from hanabi_logs.library import Topic

    others = {
        "already there": report.already_there,
        "reviewed again": report.reviewed_again,
        "refused": report.refused,
        "with the deck and moves of another": report.counts[Topic.REPEAT],
    }
    parts = [f"Added {counted(report.added, 'game')}"]
    parts += [f"{count:,} {what}" for what, count in others.items() if count]
    if warnings := report.counts[Topic.WARNING]:
        parts.append(counted(warnings, "warning"))
    if report.skipped:
        parts.append(f"skipped {counted(report.skipped, 'file')} with no log")
    return "; ".join(parts) + "."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _print_remarks(report: "ImportReport") -> None:
    from hanabi_logs.library import Topic

    for topic, lead in {Topic.WARNING: "Warning", Topic.REPEAT: "Note"}.items():
        latest = [text for its_topic, text in report.latest if its_topic is topic]
        earlier = report.counts[topic] - len(latest)
        for text in latest[: max(0, _NOTES_SHOWN - earlier)]:
            complain(f"{lead}: {text}")
    for topic, text in report.latest:
        if topic is Topic.REFUSAL:
            complain(f"Refused: {text}")
