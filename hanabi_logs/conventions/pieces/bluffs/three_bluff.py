"""Any 3 that will be needed may be the focus of a bluff."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.bluffs.shared import bluffs, one_away


class ThreeBluff(Convention):
    name, title = "three_bluff", "3 bluff"
    level, section = 13, "the-3-bluff"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        threes = clue.useful(clue.focus) & clue.sight.stack_order.threes
        if threes:
            yield from bluffs(clue, self.name, threes & ~one_away(clue))
