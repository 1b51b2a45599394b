"""A 2 on the chop is saved with number 2, unless its twin shows in another hand, off the chop."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.rules import IdentitySet, set_of


class TwoSave(Convention):
    name = "two_save"

    def saves(self, clue: Clue) -> IdentitySet:
        if clue.rank != 2:
            return 0
        table, before = clue.table, clue.before
        # The giver cannot know what their own hand holds.
        shown = set_of(
            card
            for seat in table.seats_after(clue.giver)
            if seat != clue.receiver
            for order in table.hands[seat]
            if order != before.chop(seat) and (card := table.cards[order]) is not None
        )
        return _twos(before) & ~shown

    def protects(self, mind: Mind, seat: int) -> IdentitySet:
        return _twos(mind) & ~mind.copies_elsewhere(mind.chop(seat))


def _twos(mind: Mind) -> IdentitySet:
    table = mind.table
    is_small_table = len(table.hands) <= mind.profile.switches.two_saves_up_to
    return table.ladders.twos & table.needed if is_small_table else 0
