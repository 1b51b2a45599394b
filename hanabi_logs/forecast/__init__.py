"""What was likely: a model team plays on from what the real players believed."""

from hanabi_logs.forecast.chances import (
    Difficulty,
    Forecast,
    difficulty,
    forecast_of_move,
    forecasts,
)

__all__ = ["Difficulty", "Forecast", "difficulty", "forecast_of_move", "forecasts"]
