"""An information strategy: each clue encodes a sum over all the other hands."""

from hanabi_logs.bots.hat.player import HatPlayer

__all__ = ["HatPlayer"]
