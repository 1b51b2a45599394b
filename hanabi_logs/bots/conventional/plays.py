"""Which cards may be played, and which comes first."""

from collections.abc import Iterator

from hanabi_logs.bots.conventional.dangers import danger
from hanabi_logs.bots.conventional.turn import Option, Turn
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.pieces.ones.shared import is_one
from hanabi_logs.rules import Move

PLAY = 2.0
BLIND_PLAY = 4.0  # the clue's receiver is waiting to see it
LEADS_ON = 0.3  # a teammate holds the next card
NEEDED_TOKEN = 0.3  # a 5 wins one back
POINT_RESTING = 0.05  # so lower cards go first
FAIR_CHANCE = 0.3


def play_options(turn: Turn) -> Iterator[Option]:
    mind, sight = turn.mind, turn.sight
    for order in _free_to_play(turn):
        tokens = sight.tokens + turn.refund * within(mind.inferred[order], sight.stack_order.tops)
        gain = BLIND_PLAY if order in mind.finessed else PLAY + _priority(turn, order)
        yield Option(Move.play(order), gain - danger(turn, mind, tokens, mind.identity(order)))
    if not turn.plays:
        yield from _last_chances(turn)


def _free_to_play(turn: Turn) -> list[Order]:
    """A card that a clue waits for comes first, and the order of 1s is a message."""
    plays = turn.plays
    if plays and plays[0] in turn.mind.asked:
        return plays[:1]
    ones = [order for order in plays if is_one(turn.mind, order)]
    return [order for order in plays if order not in ones[1:]]


def _priority(turn: Turn, order: Order) -> float:
    stack_order, is_short_of_tokens = turn.sight.stack_order, turn.sight.tokens < 2
    return sum(
        chance
        * (
            LEADS_ON * bool(stack_order.next_up[card] & turn.in_sight)
            + NEEDED_TOKEN * (is_short_of_tokens and stack_order.tops >> card & 1)
            + POINT_RESTING * turn.points_resting_on(card)
        )
        for card, chance in turn.odds(order).items()
    )


def _last_chances(turn: Turn) -> Iterator[Option]:
    """On one's last turn a guess costs nothing, while the team has a strike to spare."""
    view = turn.view
    if view.turns_left is not None and view.strikes < view.rules.lives - 1:
        for order in turn.hand:
            if (chance := turn.chance(order, turn.sight.playable)) >= FAIR_CHANCE:
                yield Option(Move.play(order), chance)
