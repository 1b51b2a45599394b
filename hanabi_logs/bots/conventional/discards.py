"""Which card to discard, and what a discard costs."""

from collections.abc import Iterator

from hanabi_logs.bots.conventional.dangers import LOCKED_DISCARD, LONE_CARD, danger
from hanabi_logs.bots.conventional.turn import Option, Turn
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.rules import Move

KNOWN_TRASH = 0.2
ENDS_EARLY_GAME = 0.6  # every useful clue is owed before the first discard
UNWATCHED_CHOP = 1.5  # nobody saves the chop of a player who is expected to play
LOW_PACE = 1.0
NO_PACE = 3.0


def discard_options(turn: Turn) -> Iterator[Option]:
    """With a card to play, the only reason to discard is that a rescue needs a token."""
    if turn.sight.may_discard and turn.hand and (not turn.plays or turn.sight.tokens < 1):
        order, worth = _spare_card(turn)
        cost = danger(turn, turn.mind, turn.sight.tokens + turn.refund) + _pace_cost(turn)
        yield Option(Move.discard(order), worth - cost)


def _spare_card(turn: Turn) -> tuple[Order, float]:
    """Known trash, else the chop, else the card that a locked hand misses least."""
    mind = turn.mind
    if trash := mind.trash(mind.seat):
        return trash[-1], KNOWN_TRASH
    if (chop := mind.chop(mind.seat)) is not None:
        return chop, -ENDS_EARLY_GAME * mind.is_early_game - UNWATCHED_CHOP * bool(turn.plays)
    order = min(turn.hand, key=lambda order: _expected_loss(turn, order))
    return order, -LOCKED_DISCARD - _expected_loss(turn, order)


def _expected_loss(turn: Turn, order: Order) -> float:
    critical = turn.sight.critical
    return sum(
        chance * turn.points_resting_on(card) * (1 if critical >> card & 1 else LONE_CARD)
        for card, chance in turn.odds(order).items()
    )


def _pace_cost(turn: Turn) -> float:
    """Late in the game, the draws belong to teammates who have cards to play."""
    sight = turn.sight
    if not (sight.is_endgame and sight.deck_size and sight.playable & turn.in_sight):
        return 0
    return LOW_PACE if sight.pace > 0 else NO_PACE
