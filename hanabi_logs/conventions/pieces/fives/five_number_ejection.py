"""A 5 pull on a card that is two or more away asks for the second finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.fives.shared import pulled_card, reactions_to_pull
from hanabi_logs.rules import identities_in, set_of

_SECOND = 2


class FiveNumberEjection(Convention):
    name, title = "five_number_ejection", "5 number ejection"
    level, section = 19, "the-5-number-ejection-5ne"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        pulled = pulled_card(clue)
        if pulled is None or clue.next_player == clue.receiver:
            return
        useful = identities_in(clue.candidates(pulled) & clue.unclaimed)
        far = set_of(card for card in useful if len(clue.absent_below(card)) > 1)
        for ejection in reactions_to_pull(clue, self.name, pulled, far, _SECOND):
            yield ejection._replace(focus=None, identities=0, moved=(pulled,))
