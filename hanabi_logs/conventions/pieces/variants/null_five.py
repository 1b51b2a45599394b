"""A 5 clue off the chop moves a null card on the next player's chop; if they are busy, it plays."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.variants.fives import FIVE_MOVES
from hanabi_logs.rules import Variant


class NullFive(Convention):
    name, title = "null_five", "null 5 clue"
    level, page, section = 19, "variant-specific/null", "null-5-tech"
    is_rare = True

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).no_clue)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if not _is_about_null(clue):
            return
        sight, before, seat = clue.sight, clue.before, clue.next_player
        nulls = sight.kinds.no_clue & sight.needed
        meaning = Interpretation(Purpose.CHOP_MOVE, self.name, precedence=Precedence.OVERRIDING)
        unclued = [order for order in sight.hands[seat] if order not in clue.plain.gotten]
        if not (before.plays(seat) or before.trash(seat)):
            chop = clue.plain.chop(seat)
            if (
                chop is not None
                and sight.possible[chop] & nulls
                and not sight.is_among(chop, ~nulls)
            ):
                yield meaning._replace(moved=(chop,))
        elif unclued and clue.could_be(unclued[0]) & nulls & sight.playable:
            call = clue.signal(unclued[0], self.name)
            yield meaning._replace(purpose=Purpose.BLUFF, connections=(call,) if call else ())

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if interpretation.convention in FIVE_MOVES and _is_about_null(clue):
            return interpretation._replace(precedence=Precedence.FALLBACK)
        return interpretation


def _is_about_null(clue: Clue) -> bool:
    """Whether it is neither a 5 save nor a 5's chop move. Where 5 cannot be clued, 4 stands in."""
    sight = clue.sight
    if not sight.kinds.no_clue & sight.needed or clue.rank != max(sight.variant.rank_touch):
        return False
    return not clue.new or len(clue.untouched_before(clue.new[0])) > 1
