"""One clue may ask for several blind plays, of one player or of several."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Link
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class DoubleFinesse(Convention):
    name = "double_finesse"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        if not search.has_blind_play or seat == search.clue.receiver:
            return None
        return search.blind_link(seat, identity, self.name)
