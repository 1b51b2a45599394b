"""The one compiled engine, and read-only views of the turns that it produces."""

from hanabi_logs.engine.batch import Batch, Outcome, replay_batch
from hanabi_logs.engine.board import Board, Event
from hanabi_logs.engine.replay import Replay, replay_to
from hanabi_logs.engine.state import SeatView, State

__all__ = [
    "Batch",
    "Board",
    "Event",
    "Outcome",
    "Replay",
    "SeatView",
    "State",
    "replay_batch",
    "replay_to",
]
