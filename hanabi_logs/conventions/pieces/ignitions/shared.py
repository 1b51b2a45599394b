"""What the ignitions have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard, SeenMove
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.discards.shared import is_late


def is_bomb(play: PlayOrDiscard) -> bool:
    """Whether the clues on a misplayed card had shown everyone that it was trash."""
    was = play.before.sight
    return play.last.misplayed and not was.clue_sets[play.card] & was.needed and not is_late(play)


def double_ignition(move: SeenMove, name: str) -> Iterator[Interpretation]:
    """Blind plays by the first teammate with no known play, and the last who has one to make."""
    seats = move.sight.seats_after(move.mover)
    free = next((n for n, seat in enumerate(seats[:-1]) if not move.before.plays(seat)), 0)
    first, *later = seats[free:]
    opening = move.signal(move.finesse_position(first), name)
    for seat in reversed(later) if opening else ():
        if opening and (closing := move.signal(move.finesse_position(seat), name)):
            yield Interpretation(Purpose.BLUFF, name, connections=(opening, closing))
