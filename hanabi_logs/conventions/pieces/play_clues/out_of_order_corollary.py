"""After a bluff by colour, none of the other cards that it touched is playable."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose


class OutOfOrderCorollary(Convention):
    name, title = "out_of_order_corollary", "out-of-order corollary"
    level, section = 20, "the-out-of-order-corollary"
    is_rare = True

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if interpretation.purpose is not Purpose.BLUFF or clue.rank is not None:
            return interpretation
        sight = clue.sight
        later = sight.needed & ~sight.playable
        if interpretation.focus != clue.focus or not interpretation.identities & later:
            return interpretation
        notes = tuple((o, sight.possible[o] & later) for o in clue.new if o != clue.focus)
        return interpretation._replace(notes=interpretation.notes or notes)
