"""A receiver who finds no other reading plays their own finesse position."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Link
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class SelfFinesse(Convention):
    name = "self_finesse"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        if seat != search.clue.receiver:
            return None
        return search.blind_link(seat, identity, self.name)
