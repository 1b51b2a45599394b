"""`hanabi-logs check`."""

import typer

from hanabi_logs.cli.app import LibraryOption, app
from hanabi_logs.cli.terminal import err, say
from hanabi_logs.wording import counted


@app.command()
def check(library: LibraryOption = None) -> None:
    """Look for missing or damaged files in the library, and say what to do."""
    from hanabi_logs.library import check_library, library_folder

    folder = library_folder(library)
    with err.status("Checking"):
        checked = check_library(folder)
    for line in (*checked.problems, *checked.notes):
        say(line)
    if checked.problems:
        say(f"The library in {folder} has {counted(len(checked.problems), 'problem')}.")
        raise typer.Exit(1)
    contents = f"{counted(checked.games, 'game')} in {counted(checked.files, 'file')}"
    say(f"The library in {folder} is sound: {contents}.")
