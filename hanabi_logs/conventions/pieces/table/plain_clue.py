"""A clue says what it says. With counting, that may prove a card playable."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class PlainClue(Convention):
    name, title = "plain_clue", "plain clue"
    also_in = ("table",)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        was, now, playable = clue.before.sight.possible, clue.sight.possible, clue.sight.playable
        proved = [o for o in clue.hand if within(now[o], playable) and was[o] & ~playable]
        if proved:
            yield Interpretation(Purpose.PLAY, self.name, proved[-1])
        else:
            yield Interpretation(Purpose.INFORMATION, self.name, precedence=Precedence.FALLBACK)
