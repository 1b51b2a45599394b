"""Several 1s are played in order: the focus, drawn 1s newest first, dealt 1s oldest first."""

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.ones.shared import in_playing_order, unknown_ones


class OnesOrder(Convention):
    name, title = "ones_order", "order of 1s"
    level, section = 3, "playing-multiple-1s"
    tried = Tried.LATE

    def focus(self, clue: Clue) -> Order | None:
        return in_playing_order(clue.before, clue.new)[0] if clue.rank == 1 and clue.new else None

    def order_plays(self, mind: Mind, seat: Seat, plays: list[Order]) -> list[Order]:
        ones = unknown_ones(mind, plays)
        queue = iter(ones)
        return [next(queue) if order in ones else order for order in plays]
