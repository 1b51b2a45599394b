"""Cluing again a card that is known to play, with no need to stall, gets two blind plays."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.ignitions.shared import double_ignition


class ReplayDoubleIgnition(Convention):
    name, title = "replay_double_ignition", "replay double ignition"
    level, section = 21, "the-replay-double-ignition-rdi"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        known = clue.before.plays(clue.receiver)
        is_replay = all(
            order in known and order in clue.before.sight.touched for order in clue.touched
        )
        playable = clue.candidates(clue.focus) & clue.before.inferred[clue.focus]
        if not is_replay or not playable or clue.may_be_stall:
            return
        # The receiver cannot tell it from a fix until a teammate plays blind.
        precedence = Precedence.ON_REACTION if clue.is_to_viewer else Precedence.OVERRIDING
        for ignition in double_ignition(clue, self.name):
            yield ignition._replace(precedence=precedence, excused=(clue.focus,))
