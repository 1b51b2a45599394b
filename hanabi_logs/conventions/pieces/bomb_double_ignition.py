"""Misplaying known trash before the last rounds gets two blind plays."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import CardMove
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.positional_discard import is_late
from hanabi_logs.conventions.pieces.replay_double_ignition import double_ignition


class BombDoubleIgnition(Convention):
    name, title = "bomb_double_ignition", "bomb double ignition"
    level, section = 21, "bomb-double-ignition"
    is_rare = True

    def read_play(self, play: CardMove) -> Iterator[Interpretation]:
        if is_bomb(play):
            yield from double_ignition(play, self.name)


def is_bomb(play: CardMove) -> bool:
    """Whether the clues on a misplayed card had shown everyone that it was trash."""
    was = play.before.sight
    return play.last.misplayed and not was.clue_sets[play.card] & was.needed and not is_late(play)
