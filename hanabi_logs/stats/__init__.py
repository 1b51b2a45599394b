"""Polars queries over a library, one function per table."""

from hanabi_logs.stats.catalogue import catalogue
from hanabi_logs.stats.causes import (
    charges_apart,
    costliest_mistakes,
    endgame_advice,
    lost_apart,
    luck_and_error,
    points_by_cause,
)
from hanabi_logs.stats.charges import INACCURACY, MISTAKE, Account
from hanabi_logs.stats.deals import games_on_deal, parting_turn, repeated_deals, scores_by_turn
from hanabi_logs.stats.evidence import (
    CitedFindings,
    finding_turns,
    misread_turns,
    tried_turns,
    whole_games,
)
from hanabi_logs.stats.filters import GameFilter, values_in
from hanabi_logs.stats.given_up import GivenUp
from hanabi_logs.stats.learning import Learning
from hanabi_logs.stats.outcomes import MEASURES, game_by_game, games_behind, summary, trend
from hanabi_logs.stats.players import RATES, misread_clues, mistakes_behind, player_rates
from hanabi_logs.stats.season import Season

__all__ = [
    "INACCURACY",
    "MEASURES",
    "MISTAKE",
    "RATES",
    "Account",
    "CitedFindings",
    "GameFilter",
    "GivenUp",
    "Learning",
    "Season",
    "catalogue",
    "charges_apart",
    "costliest_mistakes",
    "endgame_advice",
    "finding_turns",
    "game_by_game",
    "games_behind",
    "games_on_deal",
    "lost_apart",
    "luck_and_error",
    "misread_clues",
    "misread_turns",
    "mistakes_behind",
    "parting_turn",
    "player_rates",
    "points_by_cause",
    "repeated_deals",
    "scores_by_turn",
    "summary",
    "trend",
    "tried_turns",
    "values_in",
    "whole_games",
]
