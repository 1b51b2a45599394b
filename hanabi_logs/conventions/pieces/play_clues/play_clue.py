"""The focus is playable, now or once its connections are played."""

from hanabi_logs.conventions.model.clue import PLAY_CLUE, Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Interpretation


class PlayClue(Convention):
    name, title = PLAY_CLUE, "play clue"
    level, section = 1, "the-definition-of-playable"
    expects = (Duty.TRUE_CLUES, Duty.PLAY, Duty.WAIT)
    also_in = ("bga", "basics")

    def read_clue(self, clue: Clue) -> list[Interpretation]:
        return clue.plays(clue.focus)
