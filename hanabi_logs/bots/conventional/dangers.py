"""What teammates stand to lose before this seat moves again.

Every option is charged with it. So saves, fixes, keeping a player busy and leaving a token for
someone else's save need no rules of their own.
"""

from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Mind
from hanabi_logs.conventions.model.cards import Seat, within
from hanabi_logs.rules import Identity, IdentitySet

STRIKE = 7.0
LAST_COPY = 4.0
LOST_POINT = 3.0  # on top of that; more than a play, which can wait
PROTECTED_CARD = 3.0  # has a twin left, but the conventions ask for a save
LONE_CARD = 0.15  # for each point resting on a card whose twin is not in sight
LOCKED_TURN = 1.0
LOCKED_DISCARD = 3.0
DELEGATED_RESCUE = 0.2


def danger(turn: Turn, mind: Mind, tokens: float, played: Identity | None = None) -> float:
    """The cost of the coming round, after a move that leaves these beliefs and tokens."""
    sight = mind.sight
    playable = _after_playing(mind, sight.playable, played)
    cost, has_rescuer = 0.0, False
    for seat in turn.yet_to_move:
        card = _next_play(mind, seat, playable)
        if card is None:
            threat = _discard_cost(turn, mind, seat, tokens)
        else:
            threat = 0 if playable >> card & 1 else STRIKE
        if has_rescuer and threat >= PROTECTED_CARD:
            threat, tokens, has_rescuer = DELEGATED_RESCUE, tokens - 1, False
        cost += threat
        has_rescuer |= tokens >= 1
        playable = _after_playing(mind, playable, card)
        tokens += turn.refund * (card is None or sight.stack_order.tops >> card & 1)
    return cost


def _after_playing(mind: Mind, playable: IdentitySet, card: Identity | None) -> IdentitySet:
    if card is None or not playable >> card & 1:
        return playable
    return mind.sight.stack_order.after_playing(playable, card)


def _next_play(mind: Mind, seat: Seat, playable: IdentitySet) -> Identity | None:
    """The card that a seat will play once the stacks have grown to take these."""
    gone = mind.sight.playable & ~playable
    for order in (*mind.plays(seat), *mind.sight.hands[seat]):
        if within(mind.inferred[order] & ~gone, playable):
            return mind.sight.cards[order]
    return None


def _discard_cost(turn: Turn, mind: Mind, seat: Seat, tokens: float) -> float:
    sight, chop = mind.sight, mind.chop(seat)
    if mind.trash(seat) or not sight.deck_size:
        return 0
    if chop is None:
        return LOCKED_TURN if tokens >= 1 else LOCKED_DISCARD
    card = sight.cards[chop]
    if card is None or not sight.needed >> card & 1:
        return 0
    if sight.critical >> card & 1:
        return LAST_COPY + LOST_POINT * turn.points_resting_on(card)
    if mind.endangered(seat) is not None:
        return PROTECTED_CARD
    has_twin = mind.copies_elsewhere(chop) >> card & 1
    return 0 if has_twin else LONE_CARD * turn.points_resting_on(card)
