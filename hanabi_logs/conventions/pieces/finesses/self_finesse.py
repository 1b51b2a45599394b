"""A receiver who finds no other meaning plays their own finesse position."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.rules import Identity

# Past this, any clue at all could be read as a self-finesse.
_MOST_BLIND_PLAYS = 2


class SelfFinesse(Convention):
    name, title = "self_finesse", "self-finesse"
    level, section = 2, "the-self-finesse"
    also_in = ("bga",)
    tried = Tried.AFTER_USUAL

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        own = [link for link in search.connections if link.seat == seat and link.is_blind]
        if seat != search.receiver or len(own) >= _MOST_BLIND_PLAYS:
            return None
        return search.blind_play(seat, identity, self.name)
