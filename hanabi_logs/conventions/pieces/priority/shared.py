"""What the priority conventions have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order, sole, within
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Precedence,
    Purpose,
    Via,
)
from hanabi_logs.rules import Identity, identities_in, set_of


def calls_for_next(play: PlayOrDiscard, name: str) -> Iterator[Interpretation]:
    """The prompt or finesse for the card above the one played, or a bluff on the next player."""
    following = play.sight.stack_order.next_up[play.identity] & play.sight.needed
    if not following or play.last.misplayed or play.before.sight.is_endgame:
        return
    found = play.connections_for([following.bit_length() - 1], play.teammates_asked())
    if found and found[-1].via is not Via.QUEUED and not _awaits_load_clue(play, found[-1]):
        first = found[0]
        if not (first.is_blind and first.is_layer and first.seat == play.next_player):
            yield Interpretation(Purpose.PLAY, name, connections=found)
    if call := play.signal(play.finesse_position(play.next_player), name):
        yield Interpretation(
            Purpose.BLUFF, name, connections=(call,), precedence=Precedence.ON_REACTION
        )


def skips_priority(play: PlayOrDiscard) -> bool:
    """Whether the mover played a known, clued card while another surely had priority."""
    if play.belief != 1 << play.identity or not play.was_touched or not play.sure_plays:
        return False
    if play.last.misplayed or play.before.sight.is_endgame or play.card in play.before.asked:
        return False
    return any(
        all(_comes_first(play, order, card) for card in identities_in(play.before.inferred[order]))
        for order in play.sure_plays
    )


def _comes_first(play: PlayOrDiscard, order: Order, card: Identity) -> bool:
    """Whether this other card of the mover's has priority over the one that was played."""
    fives = play.sight.stack_order.fives
    has_five = bool(fives & (1 << card | 1 << play.identity))
    played = _priority(play, play.card, play.identity, against_five=has_five)
    return _priority(play, order, card, against_five=has_five) < played


def _priority(
    play: PlayOrDiscard, order: Order, card: Identity, *, against_five: bool
) -> tuple[int, ...]:
    """A sort key: a card that leads to a teammate's, to one's own, a 5, the lowest, leftmost.

    A playable 5 comes before a card whose holder also has the whole rest of its suit.
    """
    before = play.before
    stack_order, hand = before.sight.stack_order, before.sight.hands[play.mover]
    following = stack_order.next_up[card]
    if following & before.gotten_identities(without=play.mover):
        return (0,)
    known = set_of(own for o in hand if (own := sole(before.inferred[o])) is not None)
    rest = stack_order.suit_of[card] & before.sight.needed & ~(1 << card)
    leads_home = bool(following & known) and not (against_five and within(rest, known))
    is_five, height = bool(stack_order.fives >> card & 1), len(stack_order.below[card])
    return 1, not leads_home, not is_five, height, -order


def _awaits_load_clue(play: PlayOrDiscard, link: Connection) -> bool:
    """Whether the viewer sees the card in another hand, and so is not being asked for it."""
    hands = (play.sight.hands[seat] for seat in play.others())
    is_visible = any(play.sight.is_among(o, link.identities) for hand in hands for o in hand)
    return link.seat == play.viewer and is_visible
