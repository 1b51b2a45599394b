"""A link that no touched card can be is the newest card of a player before the receiver."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class Finesse(Convention):
    name = "finesse"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        if search.has_blind_play or not search.acts_before_receiver(seat):
            return None
        return search.blind_link(seat, identity, self.name)

    def relink(self, snag: Snag) -> list[Link] | None:
        """If a clue shows that the card is not the link, the next position is."""
        if snag.link.via is not Via.FINESSE or snag.trouble is not Trouble.RULED_OUT:
            return None
        meaning = snag.mind.meaning
        if meaning and snag.link.order in meaning.withdrawn:
            return None
        return snag.next_link(snag.link.seat, Via.FINESSE, self.name)
