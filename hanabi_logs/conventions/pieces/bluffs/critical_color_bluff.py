"""A colour clue on an untouched last copy, other than a 5, may be a bluff."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.bluffs.shared import bluff_targets, bluffs


class CriticalColorBluff(Convention):
    name, title = "critical_color_bluff", "critical colour bluff"
    level, section = 13, "the-critical-color-bluff-ccb"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight = clue.sight
        critical = clue.useful(clue.focus) & sight.critical & ~sight.stack_order.fives
        if critical and clue.rank is None and clue.focus not in clue.before.sight.touched:
            yield from bluffs(clue, self.name, critical & ~bluff_targets(clue))
