"""`hanabi-logs download`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hanabi_logs.cli.app import app, checking
from hanabi_logs.cli.terminal import complain, err, say
from hanabi_logs.wording import counted

if TYPE_CHECKING:
    from hanabi_logs.formats import DownloadReport

_GAMES_BETWEEN_LINES = 20  # of progress, where there is no terminal to draw on


@app.command()
def download(
    wanted: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID|URL|NAME]...",
            show_default=False,
            help="Games by id or address. Names fetch what those players played together; "
            "write @123 for a name that is all digits.",
        ),
    ] = None,
    output: Annotated[
        Path,
        typer.Option(
            metavar="FILE.jsonl",
            dir_okay=False,
            help="Games are added to it, one a line. Those that it has are not fetched again.",
        ),
    ] = Path("hanab-live.jsonl"),
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only the players' newest N games.")
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Default: HANABI_LOGS_SERVER, else https://hanab.live."),
    ] = None,
    variants: Annotated[
        bool, typer.Option("--variants", help="Fetch the list of variant ids, which links use.")
    ] = False,
) -> None:
    """Fetch games from hanab.live into a file."""
    if not wanted and not variants:
        raise typer.BadParameter("give a game's id or address, or the players' names")
    from hanabi_logs import formats
    from hanabi_logs.formats.outputs import check_place

    with checking("--output"):
        check_place(output)
    if variants:
        say(f"Kept the ids of {counted(formats.download_variants(server), 'variant')}.")
    if not wanted:
        return
    with err.status("Looking for games") as status:

        def show(done: int, total: int) -> None:
            status.update(line := f"Downloading: {done:,} of {counted(total, 'game')}")
            if not err.is_terminal and done and done % _GAMES_BETWEEN_LINES == 0:
                complain(line)

        report = formats.download(wanted, output, server=server, limit=limit, progress=show)
    _tell(report, output)
    raise typer.Exit(1 if report.refusals or report.stopped else 0)


def _tell(report: "DownloadReport", output: Path) -> None:
    for warning in report.warnings:
        complain(f"Warning: {warning}")
    for refusal in report.refusals:
        complain(f"Not downloaded: {refusal}")
    if report.stopped:
        complain(f"Error: {report.stopped}. The same command goes on from here.")
    already = f"; {report.already_there:,} already there" if report.already_there else ""
    say(f"Saved {counted(report.saved, 'game')} to {output}{already}.")
    if report.saved:
        say(f"To review them: hanabi-logs import {output}")
