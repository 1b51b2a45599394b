"""The positions that the evaluator can value, and those in which its advice is given."""

from hanabi_logs.engine import Board, SeatView
from hanabi_logs.rules import NO_VARIANT

ENDGAME_DECK = 8  # cards
_MOST_PLAYERS_ADVISED = 4  # before the endgame


def can_be_forecast(board: Board) -> bool:
    """All or Nothing has no final round, and no score but the perfect one."""
    return not board.rules.all_or_nothing


def can_be_valued(view: SeatView) -> bool:
    """Not if the log leaves out a card that the mover saw."""
    others = (hand for seat, hand in enumerate(view.hands) if seat != view.seat)
    is_all_seen = all(view.cards[order] is not None for hand in others for order in hand)
    return is_all_seen and can_be_forecast(view) and bool(view.hands[view.seat])


def is_advice_tested(view: SeatView) -> bool:
    """Whether the best move has been shown to gain at such a table, in this phase of the game."""
    is_usual_table = view.num_players <= _MOST_PLAYERS_ADVISED and view.variant.name == NO_VARIANT
    return is_usual_table or view.deck_size <= ENDGAME_DECK
