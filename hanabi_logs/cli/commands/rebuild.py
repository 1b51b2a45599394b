"""`hanabi-logs rebuild`."""

import typer

from hanabi_logs.cli.app import JobsOption, LibraryOption, app
from hanabi_logs.cli.importing import showing_progress
from hanabi_logs.cli.terminal import announce_compiling, say
from hanabi_logs.wording import counted


@app.command()
def rebuild(library: LibraryOption = None, jobs: JobsOption = None) -> None:
    """Derive every table again from the stored games, each reviewed with its stored settings."""
    from hanabi_logs.library import Topic, library_folder, rebuild_library
    from hanabi_logs.parallel import available_cores

    announce_compiling()
    folder = library_folder(library)
    with showing_progress("Rebuilding") as show:
        report = rebuild_library(folder, jobs=jobs or available_cores(), progress=show)
    say(f"Rebuilt the tables of {counted(report.kept, 'game')} in {folder}.")
    raise typer.Exit(1 if report.counts[Topic.LOSS] else 0)
