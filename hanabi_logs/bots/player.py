"""What a bot is."""

from collections.abc import Callable
from random import Random
from typing import Protocol, TypeAlias

from hanabi_logs.engine import SeatView
from hanabi_logs.rules import HanabiLogsError, Move


class Player(Protocol):
    """One seat of one game. Every seat of every game gets a new instance, so it may keep state."""

    def move(self, view: SeatView, rng: Random) -> Move:
        """Choose a legal move. Called on this seat's turns only.

        `view.events` lists the moves so far, and `view.at(turn)` is what this seat saw then.
        Trust them over your memory: a slip may have replaced the move that you chose.
        Draw all chance from `rng`, so that the same seed gives the same game.
        Text that it leaves in `self.reasoning` is saved with the move.
        """


PlayerFactory: TypeAlias = Callable[[], Player]


class BotError(HanabiLogsError):
    """A bot cannot be loaded, has failed, or has chosen a move that the rules forbid."""
