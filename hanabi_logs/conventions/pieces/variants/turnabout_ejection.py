"""Number 1 on a pink 5, or 5 on a playable pink card, asks for the second finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.rules import Variant

_SECOND = 2


class TurnaboutEjection(Convention):
    name, title = "turnabout_ejection", "turnabout ejection"
    level, page, section = 21, "variant-specific/pink", "the-turnabout-ejection"
    is_rare = True

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).every_number)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight = clue.sight
        if clue.rank not in (1, 5) or clue.next_player == clue.receiver or not clue.new:
            return
        turned = sight.stack_order.fives if clue.rank == 1 else sight.playable
        cards = turned & clue.savable & clue.ruled_out & sight.kinds.every_number
        call = clue.signal(clue.finesse_position(clue.next_player, _SECOND), self.name)
        for ejection in clue.with_reaction(self.name, cards, call):
            # Those who see that the number is wrong know that it is an ejection.
            is_seen = not clue.is_to_viewer
            yield ejection._replace(precedence=Precedence.OVERRIDING) if is_seen else ejection
