"""A gentleman's discard that could have answered a reverse trash finesse also moves the chop."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.trash.shared import forced_discards


class ForcedGentlemansDiscard(Convention):
    name, title = "forced_gentlemans_discard", "forced gentleman's discard chop move"
    level, section = 14, "the-forced-gentlemans-discard-chop-move"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        if discard.sight.playable >> discard.identity & 1:
            yield from forced_discards(discard, self.name, 1 << discard.identity)
