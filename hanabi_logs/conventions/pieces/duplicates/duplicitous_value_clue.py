"""A play clue may duplicate a known card, for the sake of the other cards that it touches."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.duplicates.shared import duplicate_plays


class DuplicitousValueClue(Convention):
    name, title = "duplicitous_value_clue", "duplicitous value clue"
    level, section = 17, "the-duplicitous-value-clue"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        useful = clue.unclaimed & ~clue.candidates(clue.focus) if len(clue.new) > 1 else 0
        if any(clue.candidates(order) & useful for order in clue.new):
            yield from duplicate_plays(clue, self.name)
