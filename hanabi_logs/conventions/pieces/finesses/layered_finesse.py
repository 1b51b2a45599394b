"""A finessed card may lie behind other playable cards. Its holder plays until it appears."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import Identity


class LayeredFinesse(Convention):
    name, title = "layered_finesse", "layered finesse"
    level, section = 5, "the-layered-finesse"
    tried = Tried.LATE

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        positions = search.finesse_positions(seat, identity)
        found = search.dig(search.calls(positions, identity, Via.FINESSE, self.name))
        if not found or not found[0].is_layer:
            return None
        is_shown = search.action.is_answer(found[0].order)
        return found if is_shown or not search.is_prompted_first(seat, identity) else None

    def order_plays(self, mind: Mind, seat: Seat, plays: list[Order]) -> list[Order]:
        """The plays, without blind ones that must wait for an earlier finesse to end."""
        queue = [o for o, link in mind.asked.items() if link.seat == seat and link.is_blind]
        return [order for order in plays if order not in queue[1:] or order > queue[0]]
