"""The link may lie behind other playable cards: its holder plays on until it appears."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class LayeredFinesse(Convention):
    name = "layered_finesse"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        if seat == search.viewer or search.is_prompted_first(seat, identity):
            return None
        positions = search.finesse_positions(seat, identity)
        links = search.dig([Link(seat, o, identity, Via.FINESSE, self.name) for o in positions])
        return links if links and links[0].is_cover else None

    def relink(self, snag: Snag) -> list[Link] | None:
        if snag.link.via is not Via.FINESSE or snag.trouble is not Trouble.OTHER_CARD:
            return None
        return snag.next_link(snag.link.seat, Via.FINESSE, self.name)

    def order_plays(self, mind: Mind, seat: int, plays: list[int]) -> list[int]:
        """Finesses queue: a later one waits, since an earlier one may yet prove to be layered."""
        if not mind.finessed:
            return plays
        queue = [o for o, link in mind.links.items() if link.seat == seat and o in mind.finessed]
        return [order for order in plays if order not in queue[1:] or order > queue[0]]
