"""A player who cannot afford to discard may give a clue that asks for no blind play."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Meaning, Sense
from hanabi_logs.conventions.beliefs.table import within
from hanabi_logs.rules import IdentitySet


class Stall(Convention):
    name = "stall"

    def read(self, clue: Clue) -> Meaning | None:
        if not (clue.is_forced or clue.before.table.is_endgame):
            return None
        if any(order not in clue.before.gotten for order in clue.touched):
            return None
        is_news = clue.focus not in clue.before.plays(clue.receiver)
        shows_play = is_news and within(clue.plain.inferred[clue.focus], clue.table.playable)
        return Meaning(Sense.PLAY if shows_play else Sense.STALL)

    def saves(self, clue: Clue) -> IdentitySet:
        """A locked player may touch any chop; one with every token, any that cannot be a play."""
        assert clue.chop is not None
        table = clue.table
        could_play = table.possible[clue.chop] & table.playable
        is_free = clue.before.is_locked(clue.giver) or (clue.is_forced and not could_play)
        return table.needed if is_free else 0
