"""When the prompted cards play and none is the link, it is in the finesse position."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class HiddenFinesse(Convention):
    name = "hidden_finesse"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        prompted = search.prompt_positions(seat, identity)
        if not prompted:
            return None
        blind = search.finesse_positions(seat, identity)
        return search.dig(
            [Link(seat, order, identity, Via.PROMPT, self.name) for order in prompted]
            + [Link(seat, order, identity, Via.FINESSE, self.name) for order in blind]
        )

    def relink(self, snag: Snag) -> list[Link] | None:
        if snag.link.via is Via.FINESSE or snag.trouble is not Trouble.OTHER_CARD:
            return None
        return snag.next_link(snag.link.seat, Via.FINESSE, self.name)
