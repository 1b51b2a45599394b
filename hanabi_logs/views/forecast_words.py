"""The forecast in sentences, for the board and the terminal."""

from hanabi_logs.forecast import Forecast, difficulty
from hanabi_logs.review import Review, TurnAnalysis
from hanabi_logs.wording import chance_text

# Points above or below the mean of all deals.
_EASY_DEAL = 0.3
_HARD_DEAL = -0.4


def forecast_in(analysis: TurnAnalysis) -> Forecast | None:
    if analysis.expected_score is None or analysis.p_perfect is None:
        return None
    return Forecast(analysis.expected_score, analysis.p_perfect)


def forecast_text(forecast: Forecast, perfect: int) -> str:
    """`24.3 (chance of 25: 61%)`."""
    if not forecast.p_perfect:
        return f"{forecast.expected_score:.1f}"
    # A sample cannot prove that a game is won.
    chance = chance_text(min(forecast.p_perfect, 0.999))
    return f"{forecast.expected_score:.1f} (chance of {perfect}: {chance})"


def turn_forecast_text(review: Review, turn: int) -> str | None:
    """None without a forecast, and once the game is over."""
    now, was = (forecast_in(review.turns[max(t, 0)]) for t in (turn, turn - 1))
    if now is None or was is None or review.replay.states[turn].is_over:
        return None
    perfect = review.replay.game.variant.perfect_score
    text = f"A strong team would expect {forecast_text(now, perfect)} from here."
    if round(now.expected_score - was.expected_score, 1):
        text += f" Before this move and its draw: {forecast_text(was, perfect)}."
    return text


def difficulty_text(review: Review) -> str | None:
    """None without a forecast, or if the log leaves some of the deck unknown."""
    game = review.replay.game
    if forecast_in(review.turns[0]) is None or game.unknown:
        return None
    this_deal, any_deal = difficulty(review.replay.states[0])
    lead, perfect = this_deal.expected_score - any_deal.expected_score, game.variant.perfect_score
    kind = "An easy" if lead >= _EASY_DEAL else "A hard" if lead <= _HARD_DEAL else "An ordinary"
    return (
        f"{kind} deal: a strong team would expect {forecast_text(this_deal, perfect)} from this "
        f"deck, against {forecast_text(any_deal, perfect)} from a shuffled one."
    )
