"""A missing link is the leftmost touched card that could be it; if that plays, the next."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class Prompt(Convention):
    name = "prompt"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        positions = search.prompt_positions(seat, identity)
        return search.dig([Link(seat, o, identity, Via.PROMPT, self.name) for o in positions])

    def relink(self, snag: Snag) -> list[Link] | None:
        if snag.link.via is Via.FINESSE or snag.trouble is not Trouble.OTHER_CARD:
            return None
        return snag.next_link(snag.link.seat, Via.PROMPT, self.name)
