"""One discard may both warn the next player and win the clue that a later save needs."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.screams.shared import is_scream, may_be_endangered, scream


class CompositionDiscard(Convention):
    name, title = "composition_discard", "composition discard"
    level, section = 22, "the-composition-discard"
    tried = Tried.EARLY  # a player who cannot see their chop assumes this before an echo
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        if len(discard.sight.hands) < 4 or not is_scream(discard):
            return
        before = discard.before
        screamed_at, saver, saved, *_ = discard.sight.seats_after(discard.mover)
        if (
            not before.plays(screamed_at)
            or before.is_busy(saved)
            or before.endangered(saver) is not None
        ):
            return
        if may_be_endangered(discard, screamed_at) and may_be_endangered(discard, saved):
            for option in scream(discard, self.name):
                yield option._replace(precedence=Precedence.EXCEPTION)
