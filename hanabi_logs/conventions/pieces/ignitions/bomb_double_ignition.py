"""Misplaying known trash before the last rounds gets two blind plays."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.ignitions.shared import double_ignition, is_bomb


class BombDoubleIgnition(Convention):
    name, title = "bomb_double_ignition", "bomb double ignition"
    level, section = 21, "bomb-double-ignition"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        if is_bomb(play):
            yield from double_ignition(play, self.name)
