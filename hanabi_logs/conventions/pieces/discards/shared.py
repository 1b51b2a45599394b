"""What the discards that send a message have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order, Seat, within
from hanabi_logs.conventions.model.interpretation import Connection


def is_known_transfer(discard: PlayOrDiscard) -> bool:
    """Whether the mover knowingly discarded a needed card, and holds no other copy."""
    card, before = 1 << discard.identity, discard.before
    if discard.card not in before.gotten or not discard.sight.needed & card:
        return False
    others = (o for o in discard.sight.hands[discard.mover] if o in before.gotten)
    if any(before.inferred[o] == card or discard.sight.is_among(o, card) for o in others):
        return False
    is_due = within(discard.belief, before.sight.playable)
    # A mover may have ruled out a last alternative on grounds that we missed.
    is_known = discard.belief.bit_count() <= 1 + (discard.viewer == discard.mover)
    return bool(discard.belief & card) and (is_known or is_due)


def touched_twin_holder(discard: PlayOrDiscard) -> Seat | None:
    """Who is seen to hold a touched copy of the discard, or else the viewer, if they might."""
    sight, card = discard.sight, 1 << discard.identity
    for seats in discard.teammates_asked():
        for seat in seats:
            for order in sight.touched.intersection(sight.hands[seat]):
                belief = card if seat != discard.viewer else discard.plain.inferred[order]
                if discard.could_be(order) & card & belief:
                    return seat
    return None


def is_late(move: PlayOrDiscard) -> bool:
    """Whether it is late enough in the game for positional discards and misplays."""
    sight = move.before.sight
    is_spare = not move.before.sight.possible[move.card] & sight.needed
    return sight.is_endgame or sight.deck_size <= len(sight.hands) * (1 + is_spare)


def expected_discards(move: PlayOrDiscard) -> list[Order]:
    """The cards that the mover could discard without signalling anything."""
    before, hand = move.before, move.before.sight.hands[move.mover]
    trash = [order for order in before.trash(move.mover) if order in before.gotten]
    oldest = [order for order in hand if order not in before.gotten][:1]
    chop = before.chop(move.mover)
    return [*trash, *oldest, *([] if chop is None else [chop])]


def slot_calls(move: PlayOrDiscard, name: str) -> Iterator[Connection]:
    """A blind play for each teammate whose card in that slot could play, the last first."""
    sight, slot = move.sight, move.before.sight.slot(move.card)
    for seats in move.teammates_asked():
        for seat in seats:
            hand = sight.hands[seat]
            if slot <= len(hand) and (call := move.signal(hand[-slot], name)):
                yield call
