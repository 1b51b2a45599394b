"""The next player's blind play may be any playable card. The focus is one away, and is held."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.rules import Identity


class Bluff(Convention):
    name = "bluff"

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        clue, table = search.clue, search.table
        if seat != table.next_seat(clue.giver) or seat == clue.receiver or len(search.missing) != 1:
            return None
        positions = search.finesse_positions(seat, identity)
        if not positions or search.is_prompted_first(seat, identity):
            return None
        card = search.seen(seat, positions[0])
        if card is None or not table.playable >> card & 1:
            return None
        if table.ladders.above[card] & table.possible[clue.focus]:
            return None  # the receiver would take it for a finesse
        return [Link(seat, positions[0], identity, Via.FINESSE, self.name, is_cover=True)]

    def relink(self, snag: Snag) -> list[Link] | None:
        """An unrelated card that plays at once ends the matter."""
        promise, table = snag.promise, snag.mind.table
        is_at_once = table.turn == promise.turn + 1 and snag.link.seat != promise.receiver
        is_blind = snag.link.via is Via.FINESSE and snag.trouble is Trouble.OTHER_CARD
        return [] if is_at_once and is_blind else None
