"""What the 5 pulls have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.stalls.shared import had_better_than_five
from hanabi_logs.rules import IdentitySet

_POINTS_PER_SUIT = 2  # below this, the score is low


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
    """A blind play from this finesse position, which shows the pulled card to be one of these."""
    call = clue.signal(clue.finesse_position(clue.next_player, position), name)
    for reaction in clue.with_reaction(name, identities, call):
        precedence = reaction.precedence if clue.is_to_viewer else pull_precedence(clue)
        yield reaction._replace(focus=pulled, precedence=precedence, excused=(pulled,))


def is_pull_unlikely(clue: Clue) -> bool:
    """Few teams pull. After the early game, a guess allows one but does not expect its plays."""
    return clue.before.rules.is_guess and not clue.before.is_early_game


def pull_precedence(clue: Clue) -> Precedence:
    """A pull overrides other meanings, unless the clue could be a 5 stall."""
    before = clue.before
    if is_pull_unlikely(clue):
        return Precedence.FALLBACK if clue.viewer == clue.giver else Precedence.ON_REACTION
    may_stall = before.is_early_game or clue.may_be_stall
    is_stall = may_stall and not had_better_than_five(clue)
    return Precedence.FALLBACK if is_stall else Precedence.OVERRIDING
