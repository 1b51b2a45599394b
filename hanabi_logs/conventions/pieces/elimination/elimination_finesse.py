"""A player who is finessed for a card that has elimination notes plays the oldest of them."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.conventions.pieces.elimination.shared import notes_of
from hanabi_logs.rules import Identity


class EliminationFinesse(Convention):
    name, title = "elimination_finesse", "elimination finesse"
    level, section = 18, "the-elimination-finesse"

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        mind = search.mind
        if not (notes := notes_of(mind).get(identity)):
            return None
        noted = [order for order in notes if order in search.finesse_positions(seat, identity)]
        oldest = [order for order in noted if order not in mind.moved] or noted
        return search.dig(search.calls(oldest[:1], identity, Via.FINESSE, self.name))
