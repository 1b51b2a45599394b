"""The positions that the evaluator can value."""

from hanabi_logs.engine import Board, SeatView


def can_be_forecast(board: Board) -> bool:
    """All or Nothing has no final round, and no score but the perfect one."""
    return not board.rules.all_or_nothing


def can_be_valued(view: SeatView) -> bool:
    """Not if the log leaves out a card that the mover saw."""
    others = (hand for seat, hand in enumerate(view.hands) if seat != view.seat)
    is_all_seen = all(view.cards[order] is not None for hand in others for order in hand)
    return is_all_seen and can_be_forecast(view) and bool(view.hands[view.seat])
