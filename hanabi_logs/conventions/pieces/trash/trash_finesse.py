"""Trash that looks playable asks a teammate for the card that it looks like."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.trash.shared import trash_finesses


class TrashFinesse(Convention):
    name, title = "trash_finesse", "trash finesse"
    level, section = 14, "the-trash-finesse"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        yield from trash_finesses(clue, self.name, is_reverse=False)
