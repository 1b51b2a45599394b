"""`analyse`: the value of every move that was open on one turn of a game, or in a position."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hanabi_logs.cli.app import ConventionsOption, EffortOption, LibraryOption, VariantOption, app
from hanabi_logs.cli.reviewing import library_annotations, reviews_of, text_width
from hanabi_logs.cli.terminal import announce_compiling, say
from hanabi_logs.rules import HanabiLogsError, MalformedLogError

if TYPE_CHECKING:
    from hanabi_logs.formats.position import TypedPosition
    from hanabi_logs.review import Settings


@app.command()
def analyse(
    path: Annotated[
        Path,
        typer.Argument(exists=True, dir_okay=False, help="A log of one game, or a typed position."),
    ],
    turn: Annotated[
        int | None,
        typer.Option(min=1, show_default=False, help="Default: the turn that is still to come."),
    ] = None,
    conventions: ConventionsOption = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    effort: EffortOption = 1,
    variant: VariantOption = None,
    library: LibraryOption = None,
) -> None:
    """Value every move of one turn or of a position, from the mover's seat."""
    from hanabi_logs.formats.position import position_in
    from hanabi_logs.review import Settings
    from hanabi_logs.review.valued_moves import valued_moves
    from hanabi_logs.views.valued_moves import moves_json, moves_text

    announce_compiling()
    settings = Settings(conventions=conventions, effort=effort)
    if position := position_in(path):
        try:
            _analyse_position(position, turn, settings, library, as_json=as_json)
        except HanabiLogsError as error:
            raise error.at(source=str(path)) from None
        return
    reviews = [*islice(reviews_of(path, variant, settings, library_annotations(library)), 2)]
    if len(reviews) != 1:
        reason = "it holds several games; analyse takes one" if reviews else "no game was found"
        raise MalformedLogError(reason).at(source=str(path))
    if isinstance(review := reviews[0], HanabiLogsError):
        raise review
    turns = review.replay.game.turns
    if turn is None and not review.replay.outcome.is_in_progress:
        reason = f"the game is over, so name a turn with --turn, from 1 to {turns}"
        raise HanabiLogsError(reason).at(source=str(path))
    turn = turn or turns + 1
    try:
        moves = valued_moves(review, turn)
    except HanabiLogsError as error:
        raise error.at(source=str(path)) from None
    if as_json:
        print(moves_json(review, turn, moves))
    else:
        say(moves_text(review, turn, moves, text_width()))


def _analyse_position(
    position: "TypedPosition",
    turn: int | None,
    settings: "Settings",
    library: Path | None,
    *,
    as_json: bool,
) -> None:
    from hanabi_logs.library.recipe import Recipe
    from hanabi_logs.review.position import value_position
    from hanabi_logs.views.position_text import position_json, position_text

    if turn not in (None, 1):
        raise HanabiLogsError("a position has only the turn to come, so leave out --turn")
    if annotations := library_annotations(library):
        settings = annotations.last_word().settings_for(position.table, Recipe.of(settings))
    valued = value_position(position, settings.profile, settings.effort)
    if as_json:
        print(position_json(valued))
    else:
        say(position_text(position, valued, text_width()))
