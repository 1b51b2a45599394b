"""`hanabi-logs stats`."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hanabi_logs.cli.app import LibraryOption, app, checking
from hanabi_logs.cli.terminal import announce_compiling, complain, say
from hanabi_logs.wording import printable

if TYPE_CHECKING:
    import polars as pl

    from hanabi_logs.library import Library


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise typer.BadParameter(
            printable(f"'{text}' is not a date. Give the year, month and day, as in 2026-03-31")
        ) from None


@app.command()
def stats(
    library: LibraryOption = None,
    player: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="NAME", help="Only games with this player. Repeatable."),
    ] = None,
    tag: Annotated[
        list[str] | None,
        typer.Option("--tag", metavar="TAG", help="Only games with this tag. Repeatable."),
    ] = None,
    since: Annotated[
        date | None,
        typer.Option(parser=_day, metavar="DATE", help="Only games from this day on: 2026-03-01."),
    ] = None,
    until: Annotated[
        date | None,
        typer.Option(parser=_day, metavar="DATE", help="Only games up to and on this day."),
    ] = None,
    night: Annotated[
        bool, typer.Option("--night", help="Only the latest evening, without the long-run figures.")
    ] = False,
    html: Annotated[
        Path | None,
        typer.Option(
            "--html", metavar="FILE", dir_okay=False, help="Also save the night as one HTML file."
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the summary and the points given up, as JSON.")
    ] = False,
) -> None:
    """Sum up the team: its scores and mistakes, the moments to talk over, and its best plays."""
    if since and until and since > until:
        raise typer.BadParameter(f"--since {since} is after --until {until}")
    if as_json and (night or html):
        raise typer.BadParameter("--json holds no night, so it cannot go with --night or --html")
    from hanabi_logs.formats.outputs import PAGE, check_output
    from hanabi_logs.library import Library
    from hanabi_logs.stats import GameFilter, Season, catalogue
    from hanabi_logs.views.team_json import team_json
    from hanabi_logs.views.team_words import undated_text

    if html:
        with checking("--html"):
            check_output(html, PAGE)
    opened = Library(library)
    games = catalogue(opened)
    if games.is_empty() and not as_json:
        say(f"The library in {opened.path} holds no games yet.")
        say("Add some with `hanabi-logs import PATH`, or run `hanabi-logs dashboard`,")
        say("which takes uploads and offers sample games.")
        return
    aliases = opened.annotations.aliases()
    people = tuple(aliases.get(name, name) for name in player or ())
    wanted = GameFilter(
        players=people, as_team=night, tags=tuple(tag or ()), since=since, until=until
    )
    chosen = wanted.apply(games)
    if undated := wanted.undated_left_out(games):
        (complain if as_json else say)(undated_text(undated))
    if as_json:
        print(team_json(Season(opened, chosen)))
    elif not chosen.is_empty():
        _sum_up(opened, chosen, is_last_evening=night, html=html)
    elif replace(wanted, since=None, until=None).apply(games).is_empty():
        say("No game in the library has those players and tags. Letter case counts in names.")
    else:
        say("No game matches those dates.")


def _sum_up(
    library: "Library", games: "pl.DataFrame", *, is_last_evening: bool, html: Path | None
) -> None:
    from hanabi_logs.cli.night_summary import print_night
    from hanabi_logs.cli.team_summary import print_summary
    from hanabi_logs.formats.outputs import PAGE, writing
    from hanabi_logs.stats import Season
    from hanabi_logs.stats.night import last_evening
    from hanabi_logs.views.night import night_file, night_of

    if is_last_evening:
        games = last_evening(games)
    else:
        print_summary(Season(library, games))
        say()
    announce_compiling()
    night = night_of(library, games)
    print_night(night)
    say("\n`hanabi-logs dashboard` leads from each figure to its turns.", style="dim")
    if html:
        with writing(html, PAGE) as draft:
            draft.write_text(night_file(night), encoding="utf-8", errors="replace")
        complain(f"Wrote {html}.")
