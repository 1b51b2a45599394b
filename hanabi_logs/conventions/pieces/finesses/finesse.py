"""If no touched card can be the missing one, a player before the receiver plays their newest."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.rules import Identity


class Finesse(Convention):
    name, title = "finesse", "finesse"
    level, section = 1, "the-finesse"
    also_in = ("bga",)
    tried = Tried.AFTER_USUAL

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        if search.has_blind_play or not search.acts_before_receiver(seat):
            return None
        return search.blind_play(seat, identity, self.name)
