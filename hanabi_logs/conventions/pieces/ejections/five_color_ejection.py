"""Colour on a new 5 that is two blind plays away asks for the second finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.ejections.shared import blind_plays_needed
from hanabi_logs.rules import identities_in, set_of

_SECOND = 2


class FiveColorEjection(Convention):
    name, title = "five_color_ejection", "5 colour ejection"
    level, section = 16, "the-5-color-ejection-5ce"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        ejected = clue.next_player
        if clue.rank is not None or ejected == clue.receiver:
            return
        if clue.focus in clue.before.sight.touched:
            return
        fives = identities_in(clue.useful(clue.focus) & clue.sight.stack_order.tops)
        far = set_of(card for card in fives if blind_plays_needed(clue, card) > 1)
        call = clue.signal(clue.finesse_position(ejected, _SECOND), self.name)
        yield from clue.with_reaction(self.name, far, call)
