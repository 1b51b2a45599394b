"""What the play clues have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.bluffs.shared import bluffs, one_away


def is_tempo(clue: Clue, interpretation: Interpretation) -> bool:
    """Whether an interpretation only gets a card played that was touched already."""
    return (
        interpretation.purpose is Purpose.PLAY
        and all(order in clue.before.sight.touched for order in clue.touched)
        and not interpretation.asked
    )


def as_play_clue(clue: Clue, name: str) -> Iterator[Interpretation]:
    """A clue that looks like a save, read as a play clue, a single finesse or a bluff."""
    plays = (play for play in clue.plays(clue.focus) if len(play.blind_plays) <= 1)
    for option in (*plays, *bluffs(clue, name, one_away(clue))):
        yield option._replace(convention=name, precedence=Precedence.OVERRIDING)
