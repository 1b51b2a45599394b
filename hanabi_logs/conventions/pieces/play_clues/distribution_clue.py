"""In the endgame, a card may be duplicated so that a player with fewer plays can play it."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.rules import set_of


class DistributionClue(Convention):
    name, title = "distribution_clue", "distribution clue"
    level, section = 8, "the-distribution-clue"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight, before = clue.sight, clue.before
        if not before.sight.is_endgame or clue.focus not in clue.new:
            return
        for seat in sight.seats_after(clue.receiver):
            held = [before.identity(order) for order in sight.hands[seat] if order in before.gotten]
            load = set_of(card for card in held if card is not None) & sight.needed
            twins = load & clue.candidates(clue.focus) & before.outlook.played
            if twins and load.bit_count() > 1:
                yield Interpretation(Purpose.PLAY, self.name, clue.focus, twins)
