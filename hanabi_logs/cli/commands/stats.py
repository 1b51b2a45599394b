"""`hanabi-logs stats`."""

from dataclasses import replace
from datetime import date
from typing import Annotated

import typer

from hanabi_logs.cli.app import LibraryOption, app
from hanabi_logs.cli.terminal import printable, say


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
) -> None:
    """Sum up the team: its scores, its costliest habits, and where its points go."""
    if since and until and since > until:
        raise typer.BadParameter(f"--since {since} is after --until {until}")
    from hanabi_logs.cli.team_summary import print_summary
    from hanabi_logs.library import Library
    from hanabi_logs.stats import GameFilter, Season, catalogue
    from hanabi_logs.views.team_words import undated_text

    opened = Library(library)
    games = catalogue(opened)
    if games.is_empty():
        say(f"The library in {opened.path} holds no games yet.")
        say("Add some with `hanabi-logs import PATH`, or run `hanabi-logs dashboard`,")
        say("which takes uploads and offers sample games.")
        return
    aliases = opened.annotations.aliases()
    people = tuple(aliases.get(name, name) for name in player or ())
    wanted = GameFilter(players=people, tags=tuple(tag or ()), since=since, until=until)
    chosen = wanted.apply(games)
    if undated := wanted.undated_left_out(games):
        say(undated_text(undated))
    if not chosen.is_empty():
        print_summary(Season(opened, chosen))
    elif replace(wanted, since=None, until=None).apply(games).is_empty():
        say("No game in the library has those players and tags. Letter case counts.")
    else:
        say("No game matches those dates.")
