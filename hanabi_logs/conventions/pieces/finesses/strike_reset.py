"""After a prompted card misplays, the card that was meant is in the finesse position."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.rules import Identity


class StrikeReset(Convention):
    name, title = "strike_reset", "wrong prompt"
    level, section = 2, "the-wrong-prompt"
    tried = Tried.LAST

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        now = search.action.now
        prompted = search.prompt_positions(seat, identity)[:1]
        if seat == search.receiver or not prompted or prompted[0] in now.holders:
            return None
        if not any(e.misplayed and e.move.target == prompted[0] for e in now.view.events):
            return None
        blind = search.finesse_positions(seat, identity)[:1]
        return search.dig(search.calls(blind, identity, Via.FINESSE, self.name))
