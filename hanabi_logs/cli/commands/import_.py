"""`hanabi-logs import`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from hanabi_logs.cli.app import (
    ConventionsOption,
    EffortOption,
    JobsOption,
    LibraryOption,
    VariantOption,
    app,
)
from hanabi_logs.cli.importing import showing_progress
from hanabi_logs.cli.terminal import announce_compiling, say
from hanabi_logs.wording import counted


def _check_tags(tags: list[str] | None) -> list[str] | None:
    if not all(map(str.strip, tags or ())):
        raise typer.BadParameter("a tag cannot be empty")
    return tags


@app.command("import")
def import_(
    context: typer.Context,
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
    tags: Annotated[
        list[str] | None,
        typer.Option(
            "--tag",
            metavar="TAG",
            callback=_check_tags,
            help="Tag every game of the input, stored before or not. It may be repeated.",
        ),
    ] = None,
    variant: VariantOption = None,
    jobs: JobsOption = None,
    scheduler: Annotated[
        str | None,
        typer.Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster."),
    ] = None,
) -> None:
    """Review games and store them in the library.

    A stored game keeps its conventions and effort, unless you give those flags.
    """
    from hanabi_logs.parallel import available_cores, collect_garbage_seldom

    collect_garbage_seldom()
    from hanabi_logs.library import Library
    from hanabi_logs.review import Settings

    # Dask logs a traceback when it loses the scheduler; the import's own error says enough.
    logging.getLogger("distributed.client").disabled = True
    announce_compiling()
    opened = Library(library)
    with showing_progress("Importing") as show:
        report = opened.import_paths(
            paths,
            Settings(conventions=conventions, effort=effort, quick=quick),
            given=[name for name in ("conventions", "effort") if _was_given(context, name)],
            tags=tags or (),
            variant=variant,
            jobs=jobs or available_cores(),
            scheduler=scheduler,
            progress=show,
        )
    say(report.summary())
    say(f"The library in {opened.path} holds {counted(opened.num_games, 'game')}.")
    raise typer.Exit(1 if report.refused else 0)


def _was_given(context: typer.Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"
