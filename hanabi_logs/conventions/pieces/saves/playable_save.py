"""A playable card on the chop must be clued, unless another copy is in sight."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet


class PlayableSave(Convention):
    name, title = "playable_save", "save principle"
    level, section = 1, "save-principle"
    tried = Tried.LATE

    def protects(self, mind: Mind, order: Order) -> IdentitySet:
        return mind.sight.playable & ~mind.copies_elsewhere(order) & ~mind.sight.kinds.no_clue
