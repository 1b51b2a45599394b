"""What the saves have in common."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet, set_of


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
    return savable_twos(before) & ~shown


def savable_twos(mind: Mind) -> IdentitySet:
    sight = mind.sight
    is_small_table = len(sight.hands) <= mind.rules.switches.two_saves_up_to
    return sight.stack_order.twos & sight.needed if is_small_table else 0
