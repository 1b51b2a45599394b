"""Any player who moves before the receiver may be bluffed, and not only the next."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.bluffs.shared import connects, one_away


class DistantBluff(Convention):
    name, title = "distant_bluff", "distant bluff"
    also_in = ("bga",)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """These bluffs as a fallback, since a player in between first assumes a finesse."""
        seats = clue.sight.seats_after(clue.giver)
        for seat in seats[1 : seats.index(clue.receiver)]:
            call = clue.signal(clue.finesse_position(seat), self.name)
            if call is None or clue.is_finessed(seat) or connects(clue, call.order):
                continue
            if targets := one_away(clue):
                yield Interpretation(
                    Purpose.BLUFF, self.name, clue.focus, targets, (call,), Precedence.FALLBACK
                )
