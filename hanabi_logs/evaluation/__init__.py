"""What each move was worth: a value network, with a search in the last rounds."""

from hanabi_logs.evaluation.candidates import CLEAR_LOSS, Candidate, Candidates
from hanabi_logs.evaluation.forecast import Forecast, forecasts
from hanabi_logs.evaluation.reach import ENDGAME_DECK

__all__ = ["CLEAR_LOSS", "ENDGAME_DECK", "Candidate", "Candidates", "Forecast", "forecasts"]
