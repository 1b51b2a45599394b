"""The forecast of a move that was never made."""

from hanabi_logs.conventions import Mind, load_profile
from hanabi_logs.conventions.reader.game import read_game, sights_of, with_corrections
from hanabi_logs.engine import State, replay_to
from hanabi_logs.forecast import Forecast, forecast_of_move
from hanabi_logs.forecast.seating import notes_of
from hanabi_logs.review.model import Review
from hanabi_logs.rules import Move


def price_of_move(review: Review, before: State, move: Move) -> Forecast | None:
    """`before` is any position of the review's deal. None if the review has no forecast."""
    if review.turns[0].expected_score is None:
        return None
    # A play or a discard would show the next card, which the forecast must not know.
    minds = _minds_at(review, before.apply(move) if move.is_clue else before)
    return forecast_of_move(before, move, notes_of(minds), review.settings.effort)


def _minds_at(review: Review, state: State) -> tuple[Mind, ...]:
    """The team's corrections hold for as long as the moves to `state` are the game's own."""
    game, settings = review.replay.game, review.settings.pinned_to(review.judgement.conventions)
    named = settings.profile
    profile = load_profile(named) if isinstance(named, str) else named
    line = replay_to(state, game)
    corrections = [
        c for c in settings.corrections if line.game.moves[: c.turn] == game.moves[: c.turn]
    ]
    minds = read_game(profile, with_corrections(sights_of(line), corrections))
    assert minds is not None
    return minds.by_turn[-1]
