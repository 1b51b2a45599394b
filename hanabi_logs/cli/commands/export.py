"""`hanabi-logs export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from hanabi_logs.cli.app import LibraryOption, app, checking
from hanabi_logs.cli.terminal import complain, err, say


@app.command()
def export(
    table: Annotated[
        Literal["games", "turns", "knowledge", "clues", "findings"],
        typer.Argument(metavar="TABLE", help="games, turns, knowledge, clues or findings."),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            metavar="FILE",
            dir_okay=False,
            help="A .parquet or .csv file.",
        ),
    ],
    library: LibraryOption = None,
) -> None:
    """Write one of the library's tables to a Parquet or CSV file."""
    from hanabi_logs.formats.outputs import check_output
    from hanabi_logs.library import Library
    from hanabi_logs.library.export import kind_of_table

    with checking("--output"):
        check_output(output, kind_of_table(output))
    opened = Library(library)
    with err.status(f"Exporting {table}"):
        opened.export(table, output)
    if not opened.num_games:
        complain(f"The library in {opened.path} is empty; `hanabi-logs import` adds games.")
    say(f"Wrote {table} to {output}.")
