"""A scream at a player who has a play or known trash moves their chop and the next one too."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.screams.shared import is_scream, may_be_endangered


class EchoScreamDiscard(Convention):
    name, title = "echo_scream_discard", "echo scream discard"
    level, section = 22, "the-echo-scream-discard-chop-move-esdcm"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        before = discard.before
        if not is_scream(discard) or not before.is_busy(discard.next_player):
            return
        seats = discard.sight.seats_after(discard.mover)
        idle = next((seat for seat in seats if not before.is_busy(seat)), None)
        if idle is None or not may_be_endangered(discard, idle):
            return
        warned = tuple(seats[: seats.index(idle) + 1])
        moved = tuple(chop for seat in warned if (chop := before.chop(seat)) is not None)
        yield Interpretation(
            Purpose.CHOP_MOVE,
            self.name,
            precedence=Precedence.EXCEPTION,
            moved=moved,
            warned=warned,
        )
