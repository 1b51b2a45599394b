"""A 2 on the chop is saved with number 2, unless its twin shows in another hand, off the chop."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet, set_of


class TwoSave(Convention):
    name, title = "two_save", "2 save"
    level, section = 1, "the-2-save"
    also_in = ("bga",)
    tried = 1

    def saves(self, clue: Clue) -> IdentitySet:
        return lone_twos(clue) if clue.rank == 2 else 0

    def protects(self, mind: Mind, order: Order) -> IdentitySet:
        return _twos(mind) & ~mind.copies_elsewhere(order) & ~mind.sight.kinds.no_clue


def lone_twos(clue: Clue) -> IdentitySet:
    """The 2s that a clue may save."""
    sight, before = clue.sight, clue.before
    # The giver cannot know what their own hand holds.
    shown = set_of(
        card
        for seat in sight.seats_after(clue.giver)
        if seat != clue.receiver
        for order in sight.hands[seat]
        if order != before.chop(seat) and (card := sight.cards[order]) is not None
    )
    return _twos(before) & ~shown


def _twos(mind: Mind) -> IdentitySet:
    sight = mind.sight
    is_small_table = len(sight.hands) <= mind.rules.switches.two_saves_up_to
    return sight.stack_order.twos & sight.needed if is_small_table else 0
