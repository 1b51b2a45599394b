"""A clue is about the leftmost card that it newly touches, or else the leftmost of all."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.duty import Duty


class Focus(Convention):
    name, title = "focus", "clue focus"
    level, section = 1, "clue-focus"
    expects = (Duty.PLAY_THE_FOCUS,)
    tried = Tried.LAST

    def focus(self, clue: Clue) -> Order | None:
        before = clue.before
        moved = [o for o in clue.touched if o in before.moved and o not in before.gotten]
        return (clue.new or moved or clue.touched)[-1]
