"""The blind play may come from a player who moves after the receiver, who waits for it."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Link
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class ReverseFinesse(Convention):
    name = "reverse_finesse"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        if (
            search.has_blind_play
            or seat == search.clue.receiver
            or search.acts_before_receiver(seat)
        ):
            return None
        return search.blind_link(seat, identity, self.name)
