"""A scream at a player who has a play or known trash moves their chop and the next one too."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import CardMove
from hanabi_logs.conventions.model.cards import Seat
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.scream_discard import skipped_play


class EchoScreamDiscard(Convention):
    name, title = "echo_scream_discard", "echo scream discard"
    level, section = 22, "the-echo-scream-discard-chop-move-esdcm"
    is_rare = True

    def read_discard(self, discard: CardMove) -> Iterator[Interpretation]:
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


def is_scream(discard: CardMove) -> bool:
    """Whether the mover had no clue, and discarded their chop rather than play or discard trash."""
    before = discard.before
    if (
        before.sight.tokens >= 1
        or before.sight.is_endgame
        or discard.card != before.chop(discard.mover)
    ):
        return False
    trash = before.trash(discard.mover)
    has_touched_trash = not before.sight.touched.isdisjoint(trash)
    return discard.card not in trash and (has_touched_trash or skipped_play(discard))


def may_be_endangered(discard: CardMove, seat: Seat) -> bool:
    """Whether a chop is one that the team must keep, or is the viewer's own."""
    return seat == discard.viewer or discard.before.endangered(seat) is not None
