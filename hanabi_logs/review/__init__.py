"""Findings, root causes and the ledger of points."""

from hanabi_logs.review.facts import quick_findings
from hanabi_logs.review.model import ANALYSER_VERSION, Finding, Review, Settings, TurnAnalysis
from hanabi_logs.review.reviewer import review_game

__all__ = [
    "ANALYSER_VERSION",
    "Finding",
    "Review",
    "Settings",
    "TurnAnalysis",
    "quick_findings",
    "review_game",
]
