"""A clue on trash that looks playable to its receiver may bluff the next player."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.trash.shared import (
    seeming_plays,
    touches_useful_card,
    trash_reaction,
)


class TrashBluff(Convention):
    name, title = "trash_bluff", "trash bluff"
    level, section = 14, "the-trash-bluff"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        seeming, bluffed = seeming_plays(clue), clue.next_player
        if not seeming or bluffed == clue.receiver or clue.is_finessed(bluffed):
            return
        if touches_useful_card(clue):
            return
        if not clue.sight.possible[clue.focus] & clue.unclaimed & ~clue.before.outlook.playable:
            call = clue.signal(clue.finesse_position(bluffed), self.name)
            yield from trash_reaction(clue, self.name, call, clue.new)
