"""A player plays their leftmost touched card that could be the missing one, then the next."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.rules import Identity


class Prompt(Convention):
    name, title = "prompt", "prompt"
    level, section = 1, "the-prompt"
    also_in = ("bga",)

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        positions = search.prompt_positions(seat, identity)
        if not positions:
            return None
        shown = [order for order in positions if search.action.is_answer(order)]
        return search.dig(search.calls(positions, identity, Via.PROMPT, self.name)) or search.dig(
            search.calls(shown, identity, Via.PROMPT, self.name)
        )
