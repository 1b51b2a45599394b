"""Known trash that can neither move a chop nor push a card asks for the card to its right."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.trash.shared import is_past_chop_moves, pushed_card


class TrashPull(Convention):
    name, title = "trash_pull", "trash pull"
    level, page, section = 25, "extras/pushes-pulls", "the-trash-pull"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if not clue.is_known_trash or clue.may_be_stall or pushed_card(clue) is not None:
            return
        if len(clue.new) < len(clue.touched):
            return  # it may have been given to fill in an old card
        right = [o for o in clue.plain.finesse_positions(clue.receiver) if o < clue.new[-1]]
        for play in clue.plays(right[0]) if right else ():
            if not play.connections:
                yield play._replace(convention=self.name)

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        """A trash chop move becomes a fallback once no card is worth moving."""
        if interpretation.convention == "trash_chop_move" and is_past_chop_moves(clue):
            return interpretation._replace(precedence=Precedence.FALLBACK)
        return interpretation
