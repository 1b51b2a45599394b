"""What every hat player knows of every card, and knows that the others know."""

from functools import lru_cache

from hanabi_logs.bots.hat import channel
from hanabi_logs.bots.hat.questions import HandSets, Stock, decode, encode
from hanabi_logs.engine import Event, SeatView
from hanabi_logs.engine.bits import without_copy
from hanabi_logs.rules import Identity, IdentitySet, set_of
from hanabi_logs.rules.cards import RANKS_PER_SUIT


class CommonKnowledge:
    """Each seat keeps a copy. The copies agree for as long as every clue is a hat clue."""

    def __init__(self, deal: SeatView) -> None:
        self.view = deal
        self.sets: dict[int, IdentitySet] = {}  # by order, for the cards in hands
        self._take_stock()

    def catch_up(self, view: SeatView) -> None:
        for turn in range(self.view.turn + 1, view.turn + 1):
            after = view.at(turn)
            assert after.event is not None  # only the deal has none
            self._hear(after.event)
            self.view = after
            self._take_stock()

    def knows_a_play(self, seat: int) -> bool:
        return any(not members & ~self.view.playable for members in self._hand_sets(seat))

    def numbers_seen(self) -> dict[int, int]:
        """By seat: the number of each hand that both this seat and the mover can see."""
        view, numbers = self.view, channel.capacity(self.view)
        return {
            seat: encode(self.stock, self._hand_sets(seat), numbers, view.seen[[*hand]].tolist())
            for seat, hand in enumerate(view.hands)
            if seat not in (view.seat, view.to_move)
        }

    def _hand_sets(self, seat: int) -> HandSets:
        return tuple([self.sets[order] for order in self.view.hands[seat]])

    def _hear(self, event: Event) -> None:
        if event.move.is_clue:
            self._hear_clue(event)
        elif event.misplayed and self.view.deck_size:
            # Until the final round's gambles, a strike shows that the copies disagree.
            self.sets.clear()

    def _hear_clue(self, event: Event) -> None:
        """The clue is the sum of the hands' numbers, so ours is what the others leave over."""
        view, numbers = self.view, channel.capacity(self.view)
        by_seat = self.numbers_seen()
        if event.seat != view.seat:
            total = channel.number_of(view, event.move, event.touched)
            by_seat[view.seat] = (total - sum(by_seat.values())) % numbers
        for seat, number in by_seat.items():
            decoded = decode(self.stock, self._hand_sets(seat), numbers, number)
            self.sets.update(zip(view.hands[seat], decoded, strict=True))

    def _take_stock(self) -> None:
        """Apply the plain facts: what clues say, and which copies are gone or known to be held.

        A set that they would empty came from a stranger's clue, and gives way to them.
        """
        view = self.view
        one, two, three = (int(view.position[n]) for n in ("one_left", "two_left", "three_left"))
        facts = {order: view.clue_sets[order] & one for hand in view.hands for order in hand}
        sets = {order: self.sets.get(order, fact) & fact or fact for order, fact in facts.items()}
        known = 0
        for members in sets.values():
            if members.bit_count() == 1:
                known |= members
                one, two, three = without_copy(one, two, three, members)
        self.sets = {order: members & one or members for order, members in sets.items()}
        by_wait = _needed_by_wait(view.variant.routes, view.needed)
        self.stock = Stock(by_wait, view.needed, (one | known, two, three))


@lru_cache(maxsize=64)
def _needed_by_wait(
    routes: tuple[tuple[tuple[Identity, ...], ...], ...], needed: IdentitySet
) -> tuple[IdentitySet, ...]:
    to_come = [[card for card in route if needed >> card & 1] for (route,) in routes]
    return tuple(
        set_of(cards[wait] for cards in to_come if wait < len(cards))
        for wait in range(RANKS_PER_SUIT)
    )
