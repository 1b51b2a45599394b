"""A clue that looks like a finesse gets any playable card from the next player. The focus waits."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.bluffs.shared import bluffs, one_away


class Bluff(Convention):
    name, title = "bluff", "bluff"
    level, section = 11, "the-bluff"
    also_in = ("bga",)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.next_player != clue.receiver:
            yield from bluffs(clue, self.name, one_away(clue))
