"""Each player has an unmarked card that they are likeliest to discard next."""

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.habits import Discards
from hanabi_logs.conventions.model.mind import Mind


class UsualDiscard(Convention):
    name, title = "usual_discard", "usual discard"
    also_in = ("table",)

    def chop(self, mind: Mind, seat: Seat) -> Order | None:
        """For one who discards any card, the oldest stands for them all."""
        unmarked = [order for order in mind.sight.hands[seat] if order not in mind.gotten]
        pick = max if mind.rules.habits_of(seat).discards is Discards.NEWEST else min
        return pick(unmarked, default=None)
