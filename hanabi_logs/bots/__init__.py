"""Seeded players, and runs of games between them."""

from hanabi_logs.bots.player import BotError, Player, PlayerFactory
from hanabi_logs.bots.registry import BUILT_IN, player_for
from hanabi_logs.bots.simulation import Bots, Run, simulate
from hanabi_logs.bots.symmetry import Twins, play_twins
from hanabi_logs.bots.team import SEAT_MARK, Team
from hanabi_logs.bots.tournament import pairings

__all__ = [
    "BUILT_IN",
    "SEAT_MARK",
    "BotError",
    "Bots",
    "Player",
    "PlayerFactory",
    "Run",
    "Team",
    "Twins",
    "pairings",
    "play_twins",
    "player_for",
    "simulate",
]
