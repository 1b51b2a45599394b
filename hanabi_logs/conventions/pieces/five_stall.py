"""In the early game, or with no discard to make, a 5 may be touched just to pass the turn."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Meaning, Sense


class FiveStall(Convention):
    name = "five_stall"

    def read(self, clue: Clue) -> Meaning | None:
        if clue.rank != 5 or not clue.new or clue.chop in clue.touched:
            return None
        if clue.before.is_early_game:
            return Meaning(Sense.STALL)
        could_play = clue.table.possible[clue.focus] & clue.table.playable
        return Meaning(Sense.STALL) if clue.is_forced and not could_play else None
