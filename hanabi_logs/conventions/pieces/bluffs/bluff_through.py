"""A bluff on a card that is two away promises that the card just below it is already touched."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.model.touches import may_hold
from hanabi_logs.conventions.pieces.bluffs.shared import bluffs


class BluffThrough(Convention):
    name, title = "bluff_through", "bluff through a clued card"
    level, section = 11, "bluffs-through-already-clued-cards"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """The bluff, for a viewer who may hold that card. Others see a plain bluff."""
        sight, card = clue.sight, clue.sight.cards[clue.focus]
        if card is None or clue.viewer in (clue.giver, clue.receiver):
            return
        # From level 13 on, a 3 needs no card in between.
        if sight.stack_order.threes >> card & 1 and "three_bluff" in clue.before.rules:
            return
        absent = clue.absent_below(card)
        if len(absent) != 2:
            return
        between = 1 << absent[1]
        held = may_hold(clue.plain, clue.viewer, between)
        if any(clue.could_be(order) & between for order in held):
            notes = ((held[0], between),) if len(held) == 1 else ()
            for bluff in bluffs(clue, self.name, 1 << card):
                yield bluff._replace(notes=notes)
