"""Earlier clues, for the conventions that need to look back."""

from collections.abc import Iterator
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.interpretation import Message
from hanabi_logs.conventions.model.mind import Mind


class PastClue(NamedTuple):
    """An earlier clue as one seat first read it, with that seat's beliefs before and after."""

    before: Mind
    after: Mind
    message: Message
    receiver: Seat
    focus: Order
    touched: tuple[Order, ...]  # oldest first

    @property
    def new(self) -> list[Order]:
        return [order for order in self.touched if order not in self.before.gotten]

    def untouched_before(self, order: Order) -> tuple[Order, ...]:
        """The older cards in the same hand that were not touched, gotten or moved at the time."""
        sight = self.after.sight
        kept = self.before.gotten | self.before.moved | sight.touched
        return tuple(o for o in sight.hands[sight.holders[order]] if o < order and o not in kept)


def clues_before(mind: Mind, rounds: int = 1) -> Iterator[PastClue]:
    """The clues of the last round or rounds, the latest first."""
    for _ in range(rounds * len(mind.sight.hands) - 1):
        before, message, last = mind.previous, mind.heard, mind.sight.last
        if before is None or last is None:
            return
        if message and message.receiver is not None and message.focus is not None:
            yield PastClue(before, mind, message, message.receiver, message.focus, last.touched)
        mind = before
