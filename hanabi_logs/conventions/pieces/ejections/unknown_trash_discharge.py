"""A clue on trash that its receiver would take for useful asks for the third finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.trash.shared import touches_useful_card, trash_reaction

_THIRD = 3


class UnknownTrashDischarge(Convention):
    name, title = "unknown_trash_discharge", "unknown trash discharge"
    level, section = 16, "the-unknown-trash-discharge-1-for-1-form-utd"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight = clue.sight
        if clue.next_player == clue.receiver or clue.focus not in clue.new:
            return
        if not clue.candidates(clue.focus) & ~clue.unclaimed:
            return
        held = sight.possible[clue.focus] & clue.unclaimed & ~clue.before.outlook.playable
        # A trash bluff would mark every new card as trash.
        if held or touches_useful_card(clue) or (clue.is_to_viewer and len(clue.new) > 1):
            call = clue.signal(clue.finesse_position(clue.next_player, _THIRD), self.name)
            for discharge in trash_reaction(clue, self.name, call, [clue.focus]):
                yield discharge._replace(moved=())
