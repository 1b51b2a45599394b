"""While the score is low, number 5 far from the chop asks for the card to the right of the 5."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.fives.shared import (
    is_pull_unlikely,
    pull_precedence,
    pulled_card,
)


class FivePull(Convention):
    name, title = "five_pull", "5 pull"
    level, section = 19, "the-5-pull"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if (pulled := pulled_card(clue)) is not None:
            for play in clue.plays(pulled):
                # Only the first card asked must be played before the receiver's turn.
                if all(clue.moves_before_receiver(link.seat) for link in play.asked[:1]):
                    yield play._replace(convention=self.name, precedence=pull_precedence(clue))

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        """Demotes a finesse for the 5 itself, and a stall by a giver who had a play."""
        if interpretation.convention == self.name or pulled_card(clue) is None:
            return interpretation
        is_plain_finesse = len(interpretation.blind_plays) == 1 and not clue.is_to_viewer
        if is_plain_finesse and is_pull_unlikely(clue):
            return interpretation
        if interpretation.focus == clue.focus and interpretation.asked:
            return interpretation._replace(precedence=Precedence.ON_REACTION)
        if interpretation.purpose is Purpose.STALL and clue.sure_plays:
            return interpretation._replace(precedence=Precedence.FALLBACK)
        return interpretation
