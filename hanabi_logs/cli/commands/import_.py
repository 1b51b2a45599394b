"""`hanabi-logs import`."""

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
from hanabi_logs.cli.importing import counted, showing_progress
from hanabi_logs.cli.terminal import announce_compiling, say

if TYPE_CHECKING:
    from hanabi_logs.library import ImportReport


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
    from hanabi_logs.library import Library, available_cores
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
    say(_summary(report))
    say(f"The library in {opened.path} holds {counted(opened.num_games, 'game')}.")
    raise typer.Exit(1 if report.refused else 0)


def _summary(report: "ImportReport") -> str:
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
