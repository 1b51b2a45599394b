"""Saving a last copy with clearly the worse of two clues asks for it to be played."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.model.touches import clean_touches, may_hold
from hanabi_logs.conventions.pieces.play_clues.shared import as_play_clue

# Touching one useful card more or less is a matter of taste.
_CLEARLY_MORE = 2


class SuboptimalSave(Convention):
    name, title = "suboptimal_save", "suboptimal finesse"
    level, section = 20, "the-suboptimal-prompt--the-suboptimal-finesse--the-suboptimal-bluff"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """The play, for a viewer who sees both clues. The receiver learns from a blind play."""
        if clue.is_to_viewer or clue.focus != clue.chop:
            return
        sight = clue.sight
        if sight.is_among(clue.focus, sight.critical & ~sight.stack_order.fives):
            clean = clean_touches(clue.before, clue.focus)
            if any(_is_clearly_better(clue, new) for new in clean):
                yield from as_play_clue(clue, self.name)


def _is_clearly_better(clue: Clue, new: list[Order]) -> bool:
    """Whether the other clue touches clearly more cards, with no risk of a duplicate."""
    others = (clue.candidates(order) for order in new if order != clue.focus)
    is_safe = not any(may_hold(clue.before, clue.giver, card) for card in others)
    return is_safe and len(new) >= len(clue.new) + _CLEARLY_MORE
