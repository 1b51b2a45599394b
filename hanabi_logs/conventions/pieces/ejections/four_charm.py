"""A clue on a new 4 that is three blind plays away asks for the fourth finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.ejections.shared import blind_plays_needed
from hanabi_logs.rules import identities_in, set_of

_FOURTH = 4


class FourCharm(Convention):
    name, title = "four_charm", "4 charm"
    level, section = 23, "the-4-charm"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.next_player == clue.receiver or clue.focus in clue.before.sight.touched:
            return
        fours = identities_in(clue.useful(clue.focus) & clue.sight.stack_order.fours)
        far = set_of(card for card in fours if blind_plays_needed(clue, card) > 2)
        if clue.rank is None:
            far &= ~clue.sight.critical  # that is a critical colour bluff
        if not far or _may_be_double_bluff(clue):
            return
        call = clue.signal(clue.finesse_position(clue.next_player, _FOURTH), self.name)
        yield from clue.with_reaction(self.name, far, call)


def _may_be_double_bluff(clue: Clue) -> bool:
    """Whether the charmed player sees a playable card in the following finesse position."""
    second = clue.sight.next_seat(clue.next_player)
    order = clue.finesse_position(second)
    card = None if order is None or second == clue.giver else clue.seen(order)
    return card is not None and bool(clue.sight.playable >> card & 1)
