"""`hanabi-logs stats`."""

from typing import Annotated

import typer

from hanabi_logs.cli.app import LibraryOption, app
from hanabi_logs.cli.terminal import say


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
) -> None:
    """Sum up the team: its scores, its costliest habits, and where its points go."""
    from hanabi_logs.cli.team_summary import print_summary
    from hanabi_logs.library import Library
    from hanabi_logs.stats import GameFilter, Season, catalogue

    opened = Library(library)
    games = catalogue(opened)
    if games.is_empty():
        say(f"The library in {opened.path} holds no games yet.")
        say("Add some with `hanabi-logs import PATH`, or run `hanabi-logs dashboard`,")
        say("which takes uploads and offers sample games.")
        return
    aliases = opened.annotations.aliases()
    people = tuple(aliases.get(name, name) for name in player or ())
    games = GameFilter(players=people, tags=tuple(tag or ())).apply(games)
    if games.is_empty():
        say("No game in the library has those players and tags. Letter case counts.")
        return
    print_summary(Season(opened, games))
