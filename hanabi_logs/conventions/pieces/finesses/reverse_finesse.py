"""The blind play may come from a player who moves after the receiver, who waits for it."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.rules import Identity


class ReverseFinesse(Convention):
    name, title = "reverse_finesse", "reverse finesse"
    level, section = 2, "the-reverse-finesse"
    also_in = ("bga",)
    tried = Tried.AFTER_USUAL

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        if search.has_blind_play or seat == search.receiver or search.acts_before_receiver(seat):
            return None
        return search.blind_play(seat, identity, self.name)
