"""A playable card on the chop is not let go while no other copy is in sight."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.rules import IdentitySet


class PlayableSave(Convention):
    name = "playable_save"

    def protects(self, mind: Mind, seat: int) -> IdentitySet:
        return mind.table.playable & ~mind.copies_elsewhere(mind.chop(seat))
