"""If the player who seemed finessed does not play, a later one has the same card and plays it."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection
from hanabi_logs.rules import Identity


class AmbiguousFinesse(Convention):
    name, title = "ambiguous_finesse", "ambiguous finesse"
    level, section = 5, "the-ambiguous-finesse"
    tried = Tried.AFTER_USUAL

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        if not search.is_passed_on_to(seat):
            return None
        return search.blind_play(seat, identity, self.name, passed_on=True)
