"""Moves that pass in the whole game, but are mistakes when the log is cut just after them.

Later moves withdraw a charge when they show that we misread the team, so these moves point at the
reader's faults without any labels.
"""

from dataclasses import replace
from pathlib import Path

from benchmarks.conventions.tally import Figure, Lines, Tally
from hanabi_logs.conventions.reader.game import Minds
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.decisions import Case
from hanabi_logs.review.judge.hearing import Hearing, departure_of, hear, hear_case
from hanabi_logs.rules import Verdict, pack_moves

CUT_LOGS = {
    "cut": Figure("Moves that pass, but are mistakes in the cut log", "at most 1.5%", "{:.2%}"),
    "whole": Figure("Mistakes in the whole games, of moves", "at most 3.6%", "{:.2%}"),
}


def cut_logs(data: Path, lines: Lines) -> Tally:
    tally = Tally()
    for _, game in tally.games(data / "real" / "ah2ac2.jsonl", lines):
        add_cuts(tally, hear(Replay(game), "hgroup-11"))
    return tally


def add_cuts(tally: Tally, whole: Hearing) -> None:
    assert whole.case is not None
    mistakes = _mistakes(whole)
    for turn in whole.case.decisions:
        tally.count("whole", turn, turn in mistakes)
        if turn not in mistakes:
            tally.count("cut", turn, _ends_in_mistake(cut_after(whole.case, turn), turn))


def cut_after(case: Case, turn: int) -> Case:
    """The game up to this turn. Beliefs never depend on later moves, so it is not read again."""
    moves = pack_moves(event.move for event in case.replay.events[:turn])
    replay = Replay(replace(case.replay.game, packed_moves=moves))
    return Case(replay, Minds(case.profile, case.minds[: turn + 1], surprises=0))


def _ends_in_mistake(case: Case, turn: int) -> bool:
    """Only a move that departs from the conventions, or loses a card, needs the full judge."""
    decision = case.decisions[turn]
    last, needed = decision.last, decision.sight.needed
    is_loss = last.misplayed or (last.is_discard and case.is_among(decision.card, needed))
    departure = None if is_loss else departure_of(decision, {})
    is_suspect = is_loss or (departure is not None and departure.verdict is Verdict.MISTAKE)
    return is_suspect and turn in _mistakes(hear_case(case))


def _mistakes(hearing: Hearing) -> set[int]:
    return {ruling.turn for ruling in hearing.rulings if ruling.verdict is Verdict.MISTAKE}
