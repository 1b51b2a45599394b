"""A clue that shows an old card to be playable is about that card, whatever else it touches."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.table import within


class FillInFocus(Convention):
    name = "fill_in_focus"

    def focus(self, clue: Clue) -> int | None:
        playable = clue.table.playable
        for order in reversed(clue.touched):
            if (
                order in clue.before.table.touched
                and within(clue.plain.inferred[order], playable)
                and not within(clue.before.inferred[order], playable)
            ):
                return order
        return None
