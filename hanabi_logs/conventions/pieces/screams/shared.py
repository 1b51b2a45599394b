"""What the screams have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order, Seat, sole, within
from hanabi_logs.conventions.model.interpretation import (
    Interpretation,
    Purpose,
    Via,
)
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import set_of


def skipped_play(discard: PlayOrDiscard) -> bool:
    """Whether the mover skipped a play, and was not just waiting to see if it was a finesse."""
    before = discard.before
    for order in plays_passed_over(discard):
        message = before.message_asking(order)
        is_fresh = message and discard.sight.turn - message.turn < len(before.sight.hands)
        is_named = sole(before.sight.possible[order] & before.sight.needed) is not None
        if not is_fresh or is_named or before.sight.tokens < 1:
            return True
    return False


def scream(discard: PlayOrDiscard, name: str) -> Iterator[Interpretation]:
    """A chop move for the next player, unless the viewer sees that their chop is trash."""
    following, sight = discard.next_player, discard.sight
    chop = discard.before.chop(following)
    if chop is not None and not sight.is_endgame and not sight.is_among(chop, ~sight.needed):
        yield Interpretation(Purpose.CHOP_MOVE, name, moved=(chop,), warned=(following,))


def is_scream(discard: PlayOrDiscard) -> bool:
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


def is_chop_at_stake(mind: Mind, seat: Seat) -> bool:
    """Whether this seat sees that a teammate has nothing to do but discard a protected card."""
    return mind.endangered(seat) is not None and not mind.is_busy(seat)


def may_be_endangered(discard: PlayOrDiscard, seat: Seat) -> bool:
    """Whether a seat's chop is worth a scream. The viewer's own chop always may be."""
    before = discard.before
    if seat == discard.viewer or before.endangered(seat) is not None:
        return True
    chop = before.chop(seat)
    return (
        "phantom_scream" in before.rules and chop is not None and is_phantom_playable(before, chop)
    )


def plays_passed_over(discard: PlayOrDiscard) -> list[Order]:
    """The plays that the mover skipped, without a finesse that could be the next player's."""
    return [order for order in discard.sure_plays if not _may_be_passed_on(discard, order)]


def _may_be_passed_on(discard: PlayOrDiscard, order: Order) -> bool:
    before, following = discard.before, discard.next_player
    link = before.asked.get(order)
    message = before.message_asking(order) if link and link.via is Via.FINESSE else None
    if link is None or message is None or following in (message.sender, message.receiver):
        return False
    position = discard.finesse_position(following)
    return position is not None and bool(discard.could_be(position) & link.identities)


def is_phantom_playable(mind: Mind, order: Order) -> bool:
    """Whether all the cards missing below this one are in sight, but not all are clued."""
    card, sight = mind.sight.cards[order], mind.sight
    if card is None or not sight.needed >> card & 1 or mind.copies_elsewhere(order) >> card & 1:
        return False
    missing = set_of(sight.missing_below(card))
    return within(missing, mind.copies_elsewhere(order)) and bool(missing & ~mind.outlook.played)
