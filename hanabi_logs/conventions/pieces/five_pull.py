"""While the score is low, number 5 far from the chop asks for the card to the right of the 5."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.stall_table import had_better_than_five
from hanabi_logs.conventions.pieces.trash_push import forward_plays
from hanabi_logs.rules import IdentitySet

_POINTS_PER_SUIT = 2  # below this, the score is low


class FivePull(Convention):
    name, title = "five_pull", "5 pull"
    level, section = 19, "the-5-pull"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if (pulled := pulled_card(clue)) is not None:
            for play in forward_plays(clue, pulled, self.name):
                yield play._replace(precedence=_precedence(clue))

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        """Such a clue is never a play clue on the 5, nor a stall by one who had a play."""
        if interpretation.convention == self.name or pulled_card(clue) is None:
            return interpretation
        if interpretation.focus == clue.focus and interpretation.asked:
            return interpretation._replace(precedence=Precedence.ON_REACTION)
        if interpretation.purpose is Purpose.STALL and clue.sure_plays:
            return interpretation._replace(precedence=Precedence.FALLBACK)
        return interpretation


def pulled_card(clue: Clue) -> Order | None:
    sight = clue.sight
    if clue.rank != 5 or not clue.new or clue.chop in clue.touched:
        return None
    if sight.score >= _POINTS_PER_SUIT * len(sight.variant.suits):
        return None
    is_far = len(clue.untouched_before(clue.new[0])) > 1
    return clue.untouched_before(clue.new[-1])[-1] if is_far else None


def reactions_to_pull(
    clue: Clue, name: str, pulled: Order, identities: IdentitySet, position: int
) -> Iterator[Interpretation]:
    """The next player plays this finesse position, to show that the pulled card is one of these."""
    call = clue.signal(clue.finesse_position(clue.next_player, position), name)
    for reaction in clue.with_reaction(name, identities, call):
        precedence = reaction.precedence if clue.is_to_viewer else _precedence(clue)
        yield reaction._replace(focus=pulled, precedence=precedence, excused=(pulled,))


def _precedence(clue: Clue) -> Precedence:
    """It is a stall, unless the giver had something else to do."""
    before = clue.before
    may_stall = before.is_early_game or clue.may_be_stall
    is_stall = may_stall and not had_better_than_five(clue)
    return Precedence.FALLBACK if is_stall else Precedence.OVERRIDING
