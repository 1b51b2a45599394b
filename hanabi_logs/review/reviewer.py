"""From a game to its review."""

from collections.abc import Iterator

from hanabi_logs.conventions import Judgement, judge
from hanabi_logs.engine import Replay
from hanabi_logs.hindsight import Hindsight, best_scores, card_odds
from hanabi_logs.review.facts import quick_findings
from hanabi_logs.review.ledger import ledger
from hanabi_logs.review.model import Review, Settings, TurnAnalysis


def review_game(replay: Replay, settings: Settings) -> Review:
    """Review one game. The same game and settings always give the same review."""
    if settings.quick:
        return Review(
            replay=replay,
            settings=settings,
            turns=(TurnAnalysis(),) * len(replay.states),
            judgement=Judgement(conventions="none"),
            findings=tuple(finding for _, finding in quick_findings(replay.batch)),
        )
    judgement = judge(replay, settings.conventions)
    hindsight = best_scores(replay, settings.effort)
    return Review(
        replay=replay,
        settings=settings,
        turns=tuple(_analyse(replay, hindsight, turn) for turn in range(len(replay.states))),
        judgement=judgement,
        findings=ledger(replay, hindsight, judgement.rulings, settings.effort),
        notes=tuple(_notes(replay, judgement, hindsight)),
    )


def _analyse(replay: Replay, hindsight: Hindsight | None, turn: int) -> TurnAnalysis:
    event = replay.states[turn].event
    odds = None
    if event and not event.move.is_clue:
        odds = card_odds(replay.states[turn - 1], event.seat, event.move.target)
    return TurnAnalysis(
        p_playable=odds.p_playable if odds else None,
        p_critical=odds.p_critical if odds else None,
        best_score=hindsight.lower[turn] if hindsight else None,
        best_score_upper=hindsight.upper[turn] if hindsight else None,
    )


def _notes(replay: Replay, judgement: Judgement, hindsight: Hindsight | None) -> Iterator[str]:
    if judgement.note:
        yield judgement.note
    if hindsight is None:
        yield "The log does not show every card, so the best reachable score is not known."
    elif list(hindsight.lower) != list(hindsight.upper):
        why = "the log does not show every card" if replay.game.unknown else "the search ran out"
        yield f"On some turns the best reachable score is a range, because {why}."
