"""Two logs of one game as one record. A game's id covers none of what is merged here."""

from dataclasses import replace
from datetime import datetime, time
from itertools import starmap, zip_longest

from hanabi_logs.rules import Game

# The columns of `games` that a merge can change, and on which no review depends.
MERGED_COLUMNS = ("notes", "reasoning", "played_at", "seed", "options")


def has_extras(game: Game) -> bool:
    """Whether its log says anything that another log of the game might not."""
    said = game.notes or game.reasoning
    return any((said, game.played_at, game.seed, game.clock, game.server, game.stop))


def merged(old: Game, new: Game) -> Game:
    """`old`, with what `new` adds to it."""
    return replace(
        old,
        notes=_notes(old, new),
        reasoning=tuple(starmap(_both, zip_longest(old.reasoning, new.reasoning, fillvalue=""))),
        played_at=_date(old.played_at, new.played_at),
        seed=old.seed or new.seed,
        clock=old.clock or new.clock,
        server=old.server or new.server,
        stop=old.stop or new.stop,
    )


def _notes(old: Game, new: Game) -> tuple[tuple[str, ...], ...]:
    if not any(map(any, new.notes)):
        return old.notes
    return tuple(
        tuple(_note(*both) for both in zip_longest(*of_seat, fillvalue=""))
        for of_seat in zip_longest(old.notes, new.notes, fillvalue=())
    )


def _note(old: str, new: str) -> str:
    """Both are kept, with a bar between them: hanab.live goes by what follows the last bar."""
    old_pieces, new_pieces = _pieces(old), _pieces(new)
    added = [piece for piece in new_pieces if piece not in old_pieces]
    if not added:
        return old
    return new if set(old_pieces) <= set(new_pieces) else " | ".join([old, *added])


def _pieces(note: str) -> list[str]:
    return [piece.strip() for piece in note.split("|") if piece.strip()]


def _both(old: str, new: str) -> str:
    if new in old:
        return old
    return new if old in new else f"{old}\n\n{new}"


def _date(old: datetime | None, new: datetime | None) -> datetime | None:
    """The later import corrects the date, but a bare day does not replace a time on that day."""
    if old and new and new.date() == old.date() and new.time() == time():
        return old
    return new or old
