"""A receiver who finds no other reading plays their own finesse position."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity

# Past this, any clue at all could be read as a self-finesse.
_MOST_BLIND_PLAYS = 2


class SelfFinesse(Convention):
    name = "self_finesse"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        own = [link for link in search.links if link.seat == seat and link.via is Via.FINESSE]
        if seat != search.clue.receiver or len(own) >= _MOST_BLIND_PLAYS:
            return None
        return search.blind_link(seat, identity, self.name)
