"""A 5 pull on trash asks for the third finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.fives.shared import pulled_card, reactions_to_pull

_THIRD = 3


class FiveNumberDischarge(Convention):
    name, title = "five_number_discharge", "5 number discharge"
    level, section = 19, "the-5-number-discharge-5nd"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        pulled = pulled_card(clue)
        if pulled is None or clue.next_player == clue.receiver:
            return
        trash = clue.candidates(pulled) & ~clue.sight.needed
        yield from reactions_to_pull(clue, self.name, pulled, trash, _THIRD)
