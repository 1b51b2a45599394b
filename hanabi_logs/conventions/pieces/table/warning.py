"""A clue may mark a 5 or another last copy, so that its holder keeps it."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet


class LastCopyWarning(Convention):
    name, title = "warning", "warning"
    also_in = ("table",)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """Only one who sees the hand can tell a warning from another clue."""
        sight = clue.sight
        if clue.is_to_viewer or any(sight.is_among(o, sight.playable) for o in clue.touched):
            return
        for order in clue.new:
            if sight.is_among(order, sight.critical):
                yield Interpretation(Purpose.SAVE, self.name, order)
                return

    def protects(self, mind: Mind, order: Order) -> IdentitySet:
        return mind.sight.critical
