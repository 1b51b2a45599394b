"""The best score still reachable with every card known, and the odds from the mover's seat."""

from hanabi_logs.hindsight.best import Best, Hindsight, best_from, best_scores
from hanabi_logs.hindsight.comparing import Comparison, compare_moves
from hanabi_logs.hindsight.odds import CardOdds, card_odds, identity_odds

__all__ = [
    "Best",
    "CardOdds",
    "Comparison",
    "Hindsight",
    "best_from",
    "best_scores",
    "card_odds",
    "compare_moves",
    "identity_odds",
]
