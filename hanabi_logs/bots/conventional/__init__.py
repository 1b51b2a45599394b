"""Bots that keep a team's conventions, on the same beliefs as the review."""

from hanabi_logs.bots.conventional.player import PROFILES_PLAYED, ConventionalPlayer

__all__ = ["PROFILES_PLAYED", "ConventionalPlayer"]
