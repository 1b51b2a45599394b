"""From a game to its review."""

from collections.abc import Mapping

from hanabi_logs.conventions.profiles import TABLE
from hanabi_logs.engine import Replay
from hanabi_logs.evaluation import forecasts
from hanabi_logs.evaluation.reach import can_be_forecast
from hanabi_logs.hindsight import Hindsight, best_scores, card_odds
from hanabi_logs.review.findings import findings_of, judgement_of, quick_findings
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.hearing import Hearing, hear
from hanabi_logs.review.judge.ledger import ledger_of
from hanabi_logs.review.judge.valuations import NoLoss, Valuation
from hanabi_logs.review.model import Judgement, Review, Settings, TopMove, TurnAnalysis
from hanabi_logs.review.voice.corrections import corrections_notes
from hanabi_logs.review.voice.habits import habit_notes
from hanabi_logs.review.voice.ledger import conventions_note, hindsight_note
from hanabi_logs.review.voice.options import move_meaning
from hanabi_logs.review.voice.speaker import Speaker

_TOP_MOVES = 3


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
    settings = settings.having_learned(replay)
    hearing = hear(
        replay, settings.profile, settings.corrections, settings.effort, settings.learned
    )
    hindsight = best_scores(replay, settings.effort)
    ledger = ledger_of(replay, hindsight, hearing, settings.effort)
    learned = settings.learned
    notes = (
        conventions_note(replay, hearing),
        *(habit_notes(replay, learned) if learned and hearing.conventions == TABLE else ()),
        *corrections_notes(hearing, settings.corrections),
        hindsight_note(replay, hindsight),
    )
    turns = [_analyse(replay, hearing, hindsight, turn) for turn in range(len(replay.states))]
    if hearing.case and can_be_forecast(replay.final):
        turns = _with_values(turns, hearing.case, ledger.valuations)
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


def _with_values(
    analyses: list[TurnAnalysis], case: Case, valuations: Mapping[int, Valuation]
) -> list[TurnAnalysis]:
    foreseen = forecasts(case.replay.states, case.minds)
    turns = [one._replace(**its._asdict()) for one, its in zip(analyses, foreseen, strict=True)]
    for turn, decision in case.decisions.items():
        turns[turn] = _with_value(
            turns[turn], Speaker(case.replay, turn), decision, valuations.get(turn)
        )
    return turns


def _with_value(
    analysis: TurnAnalysis, speaker: Speaker, decision: Decision, valuation: Valuation | None
) -> TurnAnalysis:
    if valuation is None or valuation.no_loss is NoLoss.MISREAD_POSITION:
        return analysis._replace(no_loss=valuation.no_loss if valuation else NoLoss.NOT_VALUED)
    loss, advice = None if valuation.no_loss else valuation.made.loss, valuation.advice
    return analysis._replace(
        loss=loss,
        no_loss=valuation.no_loss,
        best_move=valuation.best.move,
        top_moves=_top_moves(speaker, decision, is_priced=loss is not None),
        advice=advice,
        advice_gain=loss if advice else None,
    )


def _top_moves(speaker: Speaker, decision: Decision, *, is_priced: bool) -> tuple[TopMove, ...]:
    """The best few contenders, and the move made if it has a loss."""
    candidates = decision.expected.candidates
    assert candidates is not None
    best = [one.move for one in candidates.ranked(candidates.contenders)[:_TOP_MOVES]]
    others = [move for move in best if move != decision.move or move == best[0]]
    moves = list(dict.fromkeys([*others, *[decision.move] * is_priced]))
    return tuple(
        TopMove(one.move, one.loss, move_meaning(speaker, decision.before, one.move))
        for one in candidates.ranked(moves)
    )
