"""From a game to its review."""

from hanabi_logs.engine import Replay
from hanabi_logs.forecast import forecasts
from hanabi_logs.hindsight import Hindsight, best_scores, card_odds
from hanabi_logs.review.findings import findings_of, judgement_of, quick_findings
from hanabi_logs.review.judge.endings import valuations_of
from hanabi_logs.review.judge.hearing import Hearing, hear
from hanabi_logs.review.judge.ledger import ledger_of
from hanabi_logs.review.model import Judgement, Review, Settings, TurnAnalysis
from hanabi_logs.review.voice.corrections import corrections_notes
from hanabi_logs.review.voice.ledger import conventions_note, hindsight_note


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
    hearing = hear(replay, settings.profile, settings.corrections)
    hindsight = best_scores(replay, settings.effort)
    valuations = valuations_of(hearing.case, settings.effort)
    ledger = ledger_of(replay, hindsight, hearing, valuations, settings.effort)
    notes = (
        conventions_note(replay, hearing),
        *corrections_notes(hearing, settings.corrections),
        hindsight_note(replay, hindsight),
    )
    turns = [_analyse(replay, hearing, hindsight, turn) for turn in range(len(replay.states))]
    if hearing.case:
        foreseen = forecasts(replay.states, hearing.case.minds, settings.effort)
        for turn, forecast in enumerate(foreseen):
            turns[turn] = turns[turn]._replace(**forecast._asdict())
    for turn, valuation in valuations.items():
        if advice := valuation.advice:
            turns[turn] = turns[turn]._replace(advice=advice.move, advice_gain=advice.gain)
    return Review(
        replay=replay,
        settings=settings,
        turns=tuple(turns),
        judgement=judgement_of(replay, hearing),
        findings=findings_of(replay, hearing, ledger),
        notes=tuple(filter(None, notes)),
    )


def _analyse(
    replay: Replay, hearing: Hearing, hindsight: Hindsight | None, turn: int
) -> TurnAnalysis:
    event = replay.states[turn].event
    odds = None
    if event and not event.move.is_clue:
        odds = card_odds(replay.states[turn - 1], event.seat, event.move.target)
    return TurnAnalysis(
        p_playable=odds.p_playable if odds else None,
        p_critical=odds.p_critical if odds else None,
        best_score=hindsight.lower[turn] if hindsight else None,
        best_score_upper=hindsight.upper[turn] if hindsight else None,
        convention=hearing.readings[turn].convention if hearing.readings else None,
    )
