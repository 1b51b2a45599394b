"""Several 1s are played from the oldest to the newest, whenever they were drawn."""

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.ones.shared import unknown_ones


class OldestOne(Convention):
    name, title = "oldest_one", "oldest 1 first"
    also_in = ("bga",)

    def focus(self, clue: Clue) -> Order | None:
        return clue.new[0] if clue.rank == 1 and clue.new else None

    def order_plays(self, mind: Mind, seat: Seat, plays: list[Order]) -> list[Order]:
        ones = unknown_ones(mind, plays)
        queue = iter(sorted(ones))
        return [next(queue) if order in ones else order for order in plays]
