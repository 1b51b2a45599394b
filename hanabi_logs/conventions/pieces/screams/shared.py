"""What the screams have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import CardMove
from hanabi_logs.conventions.model.cards import Seat, sole
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose


def skipped_play(discard: CardMove) -> bool:
    """Whether the mover left a play that they cannot have been waiting to be sure of."""
    before = discard.before
    for order in discard.sure_plays:
        message = before.message_asking(order)
        is_fresh = message and discard.sight.turn - message.turn < len(before.sight.hands)
        is_named = sole(before.sight.possible[order] & before.sight.needed) is not None
        if not is_fresh or is_named or before.sight.tokens < 1:
            return True
    return False


def scream(discard: CardMove, name: str) -> Iterator[Interpretation]:
    """The next player keeps their chop, unless the viewer can see that it is trash."""
    following, sight = discard.next_player, discard.sight
    chop = discard.before.chop(following)
    if chop is not None and not sight.is_endgame and not sight.is_among(chop, ~sight.needed):
        yield Interpretation(Purpose.CHOP_MOVE, name, moved=(chop,), warned=(following,))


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
