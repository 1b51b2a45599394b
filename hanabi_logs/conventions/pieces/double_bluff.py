"""A focus too far off for one bluff gets a blind play from each of the next two players."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.bluff import is_false_play
from hanabi_logs.conventions.pieces.three_bluff import bluff_targets
from hanabi_logs.rules import identities_in, set_of


class DoubleBluff(Convention):
    name, title = "double_bluff", "double bluff"
    level, section = 15, "the-double-bluff"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        first, second = clue.next_player, clue.sight.next_seat(clue.next_player)
        if second == clue.giver or clue.is_finessed(first) or clue.is_finessed(second):
            return
        if first == clue.receiver and clue.rank is None:
            return
        far = set_of(
            card
            for card in identities_in(clue.useful(clue.focus) & ~bluff_targets(clue))
            if is_false_play(clue, card)
        )
        if clue.rank is None and clue.focus not in clue.before.sight.touched:
            far &= ~clue.sight.critical
        if far:
            calls = (clue.signal(clue.finesse_position(s), self.name) for s in (first, second))
            yield from clue.with_reaction(self.name, far, *calls)
