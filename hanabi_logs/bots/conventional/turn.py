"""What a bot has before it when it is to move."""

from functools import cached_property
from typing import NamedTuple

from hanabi_logs.conventions import Mind, Profile
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.rules import Identity, IdentitySet, Move, Twist, identities_in, set_of

LATE_DECK = 8


class Option(NamedTuple):
    """A move and its worth. All weights share one scale, where getting a card played is 1."""

    move: Move
    worth: float


class Turn:
    """One seat's beliefs and view, and the facts that several parts of the policy ask for."""

    def __init__(self, profile: Profile, mind: Mind) -> None:
        self.profile = profile
        self.mind = mind
        self.view = view = mind.sight.view
        self.sight = mind.sight
        self.hand = mind.sight.hands[mind.seat]
        self.plays = mind.plays(mind.seat)
        self.refund = 0.5 if view.variant.has_twist(Twist.CLUE_STARVED) else 1  # of a clue
        self.is_late = mind.sight.is_endgame or mind.sight.deck_size < LATE_DECK
        self.yet_to_move = mind.sight.seats_after(mind.seat)
        if view.turns_left is not None:
            del self.yet_to_move[view.turns_left - 1 :]

    @cached_property
    def in_sight(self) -> IdentitySet:
        """The identities in the other hands."""
        cards = (self.sight.cards[order] for hand in self.sight.hands for order in hand)
        return set_of(card for card in cards if card is not None)

    @cached_property
    def unseen(self) -> dict[Identity, int]:
        return self.view.unseen_copies(self.mind.seat)

    def odds(self, order: Order) -> dict[Identity, float]:
        """The chance of each identity that a card of one's own is believed to have."""
        copies = {card: self.unseen[card] for card in identities_in(self.mind.inferred[order])}
        total = sum(copies.values())
        return {card: count / total for card, count in copies.items() if count}

    def chance(self, order: Order, members: IdentitySet) -> float:
        """That a card of one's own is one of these."""
        return sum(odds for card, odds in self.odds(order).items() if members >> card & 1)

    def points_resting_on(self, card: Identity) -> int:
        """What losing every copy would cost: the card itself and those above it."""
        points = 0
        while card >= 0 and self.sight.needed >> card & 1:
            points += 1
            card = self.sight.stack_order.next_up[card].bit_length() - 1
        return points
