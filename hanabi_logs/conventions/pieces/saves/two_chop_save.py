"""A card may be saved if its only other copy is on a neighbour's chop."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.rules import IdentitySet, set_of


class TwoChopSave(Convention):
    name, title = "two_chop_save", "save of a card on two chops"
    also_in = ("bga",)
    tried = Tried.LATE

    def saves(self, clue: Clue) -> IdentitySet:
        sight = clue.sight
        if clue.rank is None and not clue.switches.color_saves:
            return 0
        neighbours = {sight.next_seat(clue.receiver, step) for step in (1, -1)} - {clue.giver}
        chops = (chop for seat in neighbours if (chop := clue.before.chop(seat)) is not None)
        cards = (card for chop in chops if (card := clue.seen(chop)) is not None)
        return set_of(card for card in cards if sight.variant.copies[card] == 2) & clue.named
