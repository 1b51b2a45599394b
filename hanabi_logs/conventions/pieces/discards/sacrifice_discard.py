"""A locked player may discard a card that has another copy left. It promises nothing."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class SacrificeDiscard(Convention):
    name, title = "sacrifice_discard", "sacrifice discard"
    level, section = 22, "the-sacrifice-discard"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        is_spare = discard.was_touched and discard.sight.needed >> discard.identity & 1
        if is_spare and discard.before.is_locked(discard.mover):
            yield Interpretation(Purpose.TOKEN, self.name, precedence=Precedence.EXCEPTION)
