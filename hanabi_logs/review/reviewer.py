"""From a game to its review."""

from hanabi_logs.conventions.judgement import Judgement
from hanabi_logs.engine import Replay
from hanabi_logs.review.facts import quick_findings
from hanabi_logs.review.model import Review, Settings, TurnAnalysis


def review_game(replay: Replay, settings: Settings) -> Review:
    """Review one game. The same game and settings always give the same review."""
    return Review(
        replay=replay,
        settings=settings,
        turns=(TurnAnalysis(),) * len(replay.states),
        judgement=Judgement(conventions="none"),
        findings=tuple(finding for _, finding in quick_findings(replay.batch)),
    )
