"""The forecast in sentences, for the board and the terminal."""

from hanabi_logs.conventions.profiles import TABLE
from hanabi_logs.evaluation import Forecast
from hanabi_logs.review import Review, TurnAnalysis
from hanabi_logs.wording import chance_text


def forecast_in(analysis: TurnAnalysis) -> Forecast | None:
    if analysis.expected_score is None or analysis.p_perfect is None:
        return None
    return Forecast(analysis.expected_score, analysis.p_perfect)


def forecast_text(forecast: Forecast, perfect: int) -> str:
    """`24.3 (chance of 25: 61%)`."""
    if not forecast.p_perfect:
        return f"{forecast.expected_score:.1f}"
    # A network cannot prove that a game is won.
    chance = chance_text(min(forecast.p_perfect, 0.999))
    return f"{forecast.expected_score:.1f} (chance of {perfect}: {chance})"


def turn_forecast_text(review: Review, turn: int) -> str | None:
    """None without a forecast, and once the game is over."""
    now, was = (forecast_in(review.turns[max(t, 0)]) for t in (turn, turn - 1))
    if now is None or was is None or review.replay.states[turn].is_over:
        return None
    perfect = review.replay.game.variant.perfect_score
    text = f"{_team(review).capitalize()} would expect {forecast_text(now, perfect)} from here."
    if round(now.expected_score - was.expected_score, 1):
        text += f" Before this move and its draw: {forecast_text(was, perfect)}."
    if luck := round(review.turns[turn].luck or 0, 1):
        text += f" The draw was {abs(luck):.1f} {'better' if luck > 0 else 'worse'} than average."
    return text


def summary_text(review: Review) -> str | None:
    """What the deal was worth, what the draws gave, and what the play gave up."""
    deal, moves = review.turns[0].expected_score, review.turns[1:]
    if deal is None:
        return None
    luck = round(sum(turn.luck or 0 for turn in moves), 1)
    text = f"To {_team(review)}, the hands dealt were worth {deal:.1f}."
    if any(turn.luck for turn in moves):
        text += f" The draws {'took' if luck < 0 else 'gave'} {abs(luck):.1f}."
    if losses := [turn.loss for turn in moves if turn.loss is not None]:
        valued = f"{len(losses)} of {len(moves)} moves valued"
        text += f" The play gave up {sum(losses):.1f} against the best moves ({valued})."
    return text


def _team(review: Review) -> str:
    return "a team like this one" if review.judgement.conventions == TABLE else "a strong team"
