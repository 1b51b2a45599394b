"""Seeded players, and runs of games between them."""

from hanabi_logs.bots.player import BotError, Player, PlayerFactory
from hanabi_logs.bots.registry import BUILT_IN
from hanabi_logs.bots.simulation import Run, simulate
from hanabi_logs.bots.team import SEAT_MARK, Team

__all__ = [
    "BUILT_IN",
    "SEAT_MARK",
    "BotError",
    "Player",
    "PlayerFactory",
    "Run",
    "Team",
    "simulate",
]
