"""Known trash that can be neither a chop move nor a push gets two blind plays."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.ignitions.shared import double_ignition
from hanabi_logs.conventions.pieces.trash.shared import is_past_chop_moves


class TrashDoubleIgnition(Convention):
    name, title = "trash_double_ignition", "trash double ignition"
    level, section = 21, "the-trash-double-ignition-tdi"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if not clue.is_known_trash:
            return
        moved = clue.untouched_before(clue.new[0])
        is_pointless = not any(clue.candidates(order) & clue.unclaimed for order in moved)
        is_pointless = is_pointless or is_past_chop_moves(clue)
        is_sure = moved and is_pointless and not clue.before.sight.is_endgame
        for ignition in double_ignition(clue, self.name):
            yield ignition._replace(
                precedence=Precedence.OVERRIDING if is_sure else Precedence.ON_REACTION
            )
