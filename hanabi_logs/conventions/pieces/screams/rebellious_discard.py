"""A player who was screamed at may still discard, if the next player needs the last clue."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.screams.shared import may_be_endangered, scream


class RebelliousDiscard(Convention):
    name, title = "rebellious_discard", "rebellious discard"
    level, section = 22, "the-rebellious-discard"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        before, following = discard.before, discard.next_player
        if discard.mover not in before.warned or before.sight.tokens >= 2:
            return
        if discard.card != before.chop(discard.mover):
            return
        if before.is_locked(following):
            yield Interpretation(Purpose.TOKEN, self.name, precedence=Precedence.OVERRIDING)
        elif may_be_endangered(discard, following) and not before.is_busy(following):
            yield from scream(discard, self.name)
