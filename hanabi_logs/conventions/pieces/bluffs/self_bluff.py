"""A number clue may bluff its own receiver, if they move next and find no other meaning."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.bluffs.shared import bluffs, one_away


class SelfBluff(Convention):
    name, title = "self_bluff", "self-bluff"
    level, section = 11, "the-self-bluff"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.next_player == clue.receiver:
            yield from bluffs(clue, self.name, one_away(clue))
