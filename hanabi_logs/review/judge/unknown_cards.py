"""A player saw cards that the log never names. They may have been the reason for a move."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.review.judge.evidence import (
    Evidence,
    FalseClue,
    Misplay,
    MissedPlay,
    MissedSave,
    OddDiscard,
)
from hanabi_logs.rules import IdentitySet


def may_be_excused(mind: Mind, evidence: Evidence) -> bool:
    """Whether such a card, in a teammate's hand, could turn this seat's departure into none."""
    sight = mind.sight
    unknown = [
        o for o, seat in sight.holders.items() if seat != mind.seat and sight.cards[o] is None
    ]
    if not unknown:
        return False
    match evidence:
        case MissedSave(card=card):
            twins = _identities(mind, card) & ~sight.critical
            return any(sight.possible[order] & twins for order in unknown)
        case OddDiscard(believed=believed):
            return any(sight.possible[order] & believed for order in mind.gotten & {*unknown})
        case FalseClue(focus=card) | MissedPlay(card=card):
            suits = _suits_of(mind, _identities(mind, card))
        case Misplay(believed=believed):
            suits = _suits_of(mind, believed or sight.needed)
        case _:
            return False
    return any(sight.possible[order] & suits for order in unknown if _may_connect(mind, order))


def _identities(mind: Mind, order: Order) -> IdentitySet:
    card = mind.sight.cards[order]
    return mind.inferred[order] if card is None else 1 << card


def _suits_of(mind: Mind, members: IdentitySet) -> IdentitySet:
    """The needed cards of these identities' suits."""
    suits = set(mind.sight.stack_order.suit_of.values())
    return sum(suit for suit in suits if suit & members) & mind.sight.needed


def _may_connect(mind: Mind, order: Order) -> bool:
    """Whether a clue could be about this card, prompt it or finesse it."""
    positions = mind.finesse_positions(mind.sight.holders[order])
    return order in mind.gotten or order in positions[:1]
