"""Moves that pass in the whole game, but are mistakes when the log is cut just after them.

Later moves withdraw a charge when they show that we misread the team, so these moves point at the
reader's faults without any labels.
"""

from dataclasses import replace
from pathlib import Path

from benchmarks.conventions.tally import Figure, Lines, Tally
from hanabi_logs.conventions.reader.game import Minds
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.hearing import Hearing, hear, hear_case
from hanabi_logs.review.judge.verdicts import judge
from hanabi_logs.rules import Verdict, pack_moves

CUT_LOGS = {
    "cut": Figure("Moves that pass, but are mistakes in the cut log", "{:.2%}", counts_misses=True),
    "whole": Figure("Mistakes in the whole games, of moves", "{:.2%}", counts_misses=True),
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
            tally.count("cut", turn, _is_mistake_when_cut(whole.case, turn))


def cut_after(case: Case, turn: int) -> Case:
    """The game up to this turn. Beliefs never depend on later moves, so it is not read again."""
    moves = pack_moves(event.move for event in case.replay.events[:turn])
    replay = Replay(replace(case.replay.game, packed_moves=moves))
    return Case(replay, Minds(case.profile, case.minds[: turn + 1], surprises=0))


def _is_mistake_when_cut(case: Case, turn: int) -> bool:
    """Only a move that departs from the conventions, as first read, needs the game heard again."""
    decision = case.decisions[turn]
    first = Decision(decision.expected, decision.state, case.minds[turn][decision.seat])
    is_suspect = any(ruling.verdict is Verdict.MISTAKE for ruling in judge(first))
    return is_suspect and turn in _mistakes(hear_case(cut_after(case, turn)))


def _mistakes(hearing: Hearing) -> set[int]:
    return {ruling.turn for ruling in hearing.rulings if ruling.verdict is Verdict.MISTAKE}
