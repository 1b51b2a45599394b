"""A clue that shows an old card to be playable is about that card, whatever else it touches."""

from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried


class FillInFocus(Convention):
    name, title = "fill_in_focus", "fill-in focus"
    also_in = ("bga",)
    tried = Tried.EARLY

    def focus(self, clue: Clue) -> Order | None:
        playable = clue.sight.playable
        for order in reversed(clue.touched):
            if (
                order in clue.before.sight.touched
                and within(clue.plain.inferred[order], playable)
                and not within(clue.before.inferred[order], playable)
            ):
                return order
        return None
