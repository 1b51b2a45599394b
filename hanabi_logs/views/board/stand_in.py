"""A game that looks the same from the mover's seat, for asking the judge about a puzzle.

It is made from that seat's view alone, so no answer depends on the mover's real cards or the deck.
"""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.engine import Replay, SeatView, State
from hanabi_logs.hindsight import identity_odds
from hanabi_logs.rules import Game, Identity, IdentitySet, fill_deck, pack_moves


def can_stand_in(view: SeatView) -> bool:
    """Whether the log names every card that the seat saw."""
    drawn = range(len(view.cards) - view.deck_size)
    return all(view.cards[o] is not None or o in view.hands[view.seat] for o in drawn)


def stand_in(view: SeatView, believed: Mapping[Order, IdentitySet]) -> State:
    """Its mover holds the likeliest cards that fit what they believe."""
    hand: dict[int, Identity] = {}
    for order in view.hands[view.seat]:
        settled = {other: 1 << card for other, card in hand.items()}
        belief = {order: believed.get(Order(order), view.clue_sets[order])}
        odds = identity_odds(view, view.seat, order, settled | belief)
        odds = odds or identity_odds(view, view.seat, order, settled)
        hand[order] = max(odds, key=odds.__getitem__)
    deck, _ = fill_deck(view.variant, [hand.get(o, card) for o, card in enumerate(view.cards)])
    game = Game(
        players=view.players,
        rules=view.rules,
        suit_names=tuple(suit.name for suit in view.variant.suits),
        deck=deck,
        packed_moves=pack_moves(event.move for event in view.events),
    )
    return Replay(game).final
