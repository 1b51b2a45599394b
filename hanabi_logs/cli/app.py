"""The application that commands join, and the options that several of them take."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from hanabi_logs.cli.terminal import say
from hanabi_logs.rules import HanabiLogsError, parse_variant
from hanabi_logs.wording import printable

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"hanabi-logs {version('hanabi-logs')}")
        raise typer.Exit


@app.callback()
def _describe(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Review Hanabi games: what each player knew, where the points went, and why."""


def _check_conventions(name: str) -> str:
    from hanabi_logs.conventions import fingerprint

    try:
        fingerprint(name)
    except HanabiLogsError as error:
        raise typer.BadParameter(printable(str(error))) from None
    return name


def _check_variant(name: str | None) -> str | None:
    try:
        return name and parse_variant(name).name
    except HanabiLogsError as error:
        raise typer.BadParameter(printable(str(error))) from None


@contextmanager
def checking(option: str) -> Iterator[None]:
    """What the block refuses is a wrong call, and the fault of this option."""
    try:
        yield
    except HanabiLogsError as error:
        raise typer.BadParameter(printable(str(error)), param_hint=option) from None


def _check_library(path: Path | None) -> Path | None:
    if path:
        from hanabi_logs.formats.outputs import check_folders

        with checking("--library"):
            check_folders(path)
    return path


LibraryOption = Annotated[
    Path | None,
    typer.Option(
        "--library",
        metavar="DIR",
        file_okay=False,
        callback=_check_library,
        show_default=False,
        help="The library's folder. Default: HANABI_LOGS_LIBRARY, else your data folder.",
    ),
]
ConventionsOption = Annotated[
    str,
    typer.Option(
        "--conventions",
        metavar="NAME",
        callback=_check_conventions,
        help="auto, none, table, basics, bga, hgroup-1 to hgroup-25, or your team's TOML file. "
        "auto takes a named team's conventions, and otherwise guesses.",
    ),
]
EffortOption = Annotated[
    int, typer.Option("--effort", min=1, max=1000, help="Multiplies the work of the searches.")
]
VariantOption = Annotated[
    str | None,
    typer.Option(
        "--variant",
        metavar="NAME",
        callback=_check_variant,
        help="The variant, where a link or a saved page leaves it open.",
    ),
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", min=1, show_default=False, help="Workers. Default: one per core."),
]
