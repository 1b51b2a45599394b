"""Turns the judge's rulings into the rows of `findings` and `clues`, with their text."""

from collections.abc import Iterator

from hanabi_logs.engine import Batch, Replay
from hanabi_logs.review.judge.facts import facts_in
from hanabi_logs.review.judge.hearing import Hearing
from hanabi_logs.review.judge.ledger import Entry, Ledger
from hanabi_logs.review.judge.prices import Prices
from hanabi_logs.review.judge.rulings import ClueRuling, Kind
from hanabi_logs.review.model import ClueJudgement, Finding, Judgement
from hanabi_logs.review.voice import ledger as words
from hanabi_logs.review.voice.counted import fact_text
from hanabi_logs.review.voice.meanings import meant_text, reading_word, taken_text
from hanabi_logs.review.voice.rulings import ruling_text
from hanabi_logs.review.voice.speaker import Speaker, with_your
from hanabi_logs.rules import Verdict


def findings_of(replay: Replay, hearing: Hearing, ledger: Ledger) -> tuple[Finding, ...]:
    """By turn."""
    moves = (_finding(replay, hearing, entry, ledger.prices) for entry in ledger.entries)
    return tuple(sorted([*moves, *_game_rows(replay, ledger.prices)], key=lambda row: row.turn))


def _finding(replay: Replay, hearing: Hearing, entry: Entry, prices: Prices) -> Finding:
    ruling = entry.ruling
    text = ruling_text(Speaker(replay, ruling.turn, hearing.case), ruling, entry.chain[1:])
    return Finding(
        turn=ruling.turn,
        seat=replay.events[ruling.turn - 1].seat,
        kind=ruling.kind.value,
        verdict=ruling.verdict,
        points=prices.of_turn(ruling.turn),
        cause_turn=ruling.cause_turn,
        text=with_your(f"Turn {ruling.turn}: {text} {words.cost_text(replay, entry, prices)}"),
        convention=ruling.convention,
        better_move=ruling.better,
        better_line=entry.better_line,
        lost_perfect=ruling.turn == prices.perfect_lost_on,
    )


def _game_rows(replay: Replay, prices: Prices) -> Iterator[Finding]:
    """The rows that belong to no move: the deal, a stop, and points that cannot be traced."""

    def row(turn: int, kind: Kind, verdict: Verdict, points: int, text: str) -> Finding:
        return Finding(turn, None, kind.value, verdict, points, turn, text)

    last, unclassified = replay.game.turns, Verdict.UNCLASSIFIED
    if prices.deal:
        deal = row(0, Kind.DEAL, Verdict.LUCK, prices.deal, words.deal_text(replay, prices))
        yield deal._replace(lost_perfect=True)
    if prices.stopped:
        stop = row(
            last, Kind.STOPPED, unclassified, prices.stopped, words.stop_text(replay, prices)
        )
        yield stop._replace(lost_perfect=prices.perfect_given_up)
    if prices.unattributed:
        text = words.unattributed_text(replay, prices)
        yield row(last, Kind.UNATTRIBUTED, unclassified, prices.unattributed, text)


def quick_findings(batch: Batch) -> Iterator[tuple[int, Finding]]:
    """Each fact as a finding, with its game's index. Its points are the fall in maximum score."""
    for fact in facts_in(batch):
        text = fact_text(batch.games[fact.game], fact)
        kind, points = fact.kind.value, fact.max_score_lost
        yield fact.game, Finding(fact.turn, fact.seat, kind, fact.verdict, points, fact.turn, text)


def judgement_of(replay: Replay, hearing: Hearing) -> Judgement:
    return Judgement(
        conventions=hearing.conventions,
        clues=tuple(_clue(replay, hearing, clue) for clue in hearing.clues),
        beliefs=hearing.beliefs,
    )


def _clue(replay: Replay, hearing: Hearing, clue: ClueRuling) -> ClueJudgement:
    speaker, reading = Speaker(replay, clue.turn), hearing.readings[clue.turn]
    return ClueJudgement(
        turn=clue.turn,
        focus=clue.focus,
        inferred_set=clue.inferred,
        blind_plays=reading.interpretation.blind_plays if reading.interpretation else (),
        reading=str(reading_word(clue, reading)),
        verdict=clue.soundness.value,
        response=clue.response.value,
        meant=with_your(meant_text(speaker, clue, reading)),
        taken=taken_text(speaker, clue),
    )
