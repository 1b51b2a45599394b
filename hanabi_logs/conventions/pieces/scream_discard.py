"""Discarding the chop while holding a known play tells the next player not to discard."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.engine import Event
from hanabi_logs.rules import Move


class ScreamDiscard(Convention):
    name = "scream_discard"

    def observe(self, before: Mind, mind: Mind, event: Event) -> None:
        chop = before.chop(event.seat)
        if chop is not None and event.move == Move.discard(chop) and before.plays(event.seat):
            mind.warned = mind.table.next_seat(event.seat)
