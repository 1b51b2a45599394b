"""What the pieces that change a variant's saves have in common."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.rules import IdentitySet

# A player who has no discard to make saves with whatever clue there is.
_FORCED_SAVES = ("stall", "eight_clue_save")


def barring(cards: IdentitySet, interpretation: Interpretation) -> Interpretation:
    """The save without these identities. If none is left, it becomes a fallback."""
    if interpretation.purpose is not Purpose.SAVE or interpretation.convention in _FORCED_SAVES:
        return interpretation
    if left := interpretation.identities & ~cards:
        return interpretation._replace(identities=left)
    return interpretation._replace(precedence=Precedence.FALLBACK)


def is_loaded(clue: Clue) -> bool:
    """Whether the receiver had a play or known trash, and so was in no need of a save."""
    return bool(clue.before.plays(clue.receiver) or clue.before.trash(clue.receiver))


def is_save_color(clue: Clue) -> bool:
    """Whether it is the colour agreed for cards that take any: a dark suit's, or else the first."""
    return clue.color in (clue.sight.kinds.dark_colors or (0,))
