"""The forecast of a move that was never made."""

from hanabi_logs.conventions import load_profile, mind_of
from hanabi_logs.engine import State
from hanabi_logs.forecast import Forecast, forecast_of_move
from hanabi_logs.forecast.seating import notes_of
from hanabi_logs.review.model import Review
from hanabi_logs.rules import Move


def price_of_move(review: Review, before: State, move: Move) -> Forecast | None:
    """`before` is any position of the review's deal. None if the review has no forecast."""
    if review.turns[0].expected_score is None:
        return None
    named = review.settings.pinned_to(review.judgement.conventions).profile
    profile = load_profile(named) if isinstance(named, str) else named
    # A play or a discard would show the next card, which the forecast must not know.
    read = before.apply(move) if move.is_clue else before
    minds = [mind_of(profile, read.seen_by(seat)) for seat in range(read.num_players)]
    return forecast_of_move(before, move, notes_of(minds), review.settings.effort)
