"""If the prompted cards play but none was the missing one, their holder then plays blind."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.rules import Identity


class HiddenFinesse(Convention):
    name, title = "hidden_finesse", "hidden finesse"
    level, section = 5, "the-hidden-finesse"
    tried = Tried.VERY_LATE

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        prompted = search.prompt_positions(seat, identity)
        if not prompted:
            return None
        blind = search.finesse_positions(seat, identity)
        candidates = [
            *search.calls(prompted, identity, Via.PROMPT, self.name),
            *search.calls(blind, identity, Via.FINESSE, self.name),
        ]
        return search.dig(iter(candidates))
