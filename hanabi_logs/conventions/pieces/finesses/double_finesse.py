"""One clue may ask for several blind plays, of one player or of several."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.rules import Identity


class DoubleFinesse(Convention):
    name, title = "double_finesse", "double finesse"
    level, section = 2, "the-double-finesse--triple-finesse--quadruple-finesse"
    also_in = ("bga",)
    tried = Tried.AFTER_USUAL

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        if not search.has_blind_play or seat == search.receiver:
            return None
        return search.blind_play(seat, identity, self.name)
