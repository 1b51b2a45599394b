"""Findings, root causes and the ledger of points."""

from hanabi_logs.review.findings import quick_findings
from hanabi_logs.review.judge.rulings import Belief
from hanabi_logs.review.model import (
    ANALYSER_VERSION,
    ClueJudgement,
    Finding,
    Judgement,
    Review,
    Settings,
    TopMove,
    TurnAnalysis,
)
from hanabi_logs.review.reviewer import review_game

__all__ = [
    "ANALYSER_VERSION",
    "Belief",
    "ClueJudgement",
    "Finding",
    "Judgement",
    "Review",
    "Settings",
    "TopMove",
    "TurnAnalysis",
    "quick_findings",
    "review_game",
]
