"""Cluing again a card that is known to be trash, with no need to stall, gets two blind plays."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.ignitions.shared import double_ignition


class PokeDoubleIgnition(Convention):
    name, title = "poke_double_ignition", "poke double ignition"
    level, section = 21, "the-poke-double-ignition-pdi"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        trash = clue.before.sight.touched.intersection(clue.before.trash(clue.receiver))
        if trash.issuperset(clue.touched) and not clue.may_be_stall:
            yield from double_ignition(clue, self.name)
