"""The findings, with their better moves and lines ready to be played on the board."""

from collections.abc import Sequence

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import Finding, Review
from hanabi_logs.rules import Move, Verdict
from hanabi_logs.views.board.lines import Line, line_of
from hanabi_logs.views.board.wire import Wire

_MEANINGS = {
    Verdict.MISTAKE: "From this seat, a clearly better move existed.",
    Verdict.CONSEQUENCE: "A reasonable move that went wrong because of an earlier one.",
    Verdict.GAMBLE: "A risk taken knowingly.",
    Verdict.LUCK: "Nobody could have known.",
    Verdict.FORCED: "No safe move existed.",
    Verdict.UNCLASSIFIED: "Nobody is accused: the review cannot tell why this happened.",
}


class Entry(Wire, frozen=True):
    turn: int
    seat: int | None
    kind: str
    title: str
    verdict: Verdict
    meaning: str  # of the verdict
    points: float
    cause_turn: int
    text: str
    convention: str | None
    lost_perfect: bool
    lines: list[Line]


def entries_of(review: Review, *, with_choices: bool) -> list[Entry]:
    """One for each finding, in the same order."""
    return [
        Entry(
            turn=finding.turn,
            seat=finding.seat,
            kind=finding.kind,
            title=kind_title(finding.kind),
            verdict=finding.verdict,
            meaning=_MEANINGS[finding.verdict],
            points=round(finding.points, 2),
            cause_turn=finding.cause_turn,
            text=finding.text.removeprefix(f"Turn {finding.turn}: "),
            convention=finding.convention,
            lost_perfect=finding.lost_perfect,
            lines=_lines(review.replay, finding, with_choices),
        )
        for finding in review.findings
    ]


def kind_title(kind: str) -> str:
    return kind.replace("_", " ").capitalize()


def ledger_heading(review: Review) -> str:
    lost = review.replay.game.variant.perfect_score - review.replay.outcome.score
    if not lost:
        return "A perfect game"
    if review.settings.quick:
        return "What went wrong"
    return "Where 1 point went" if lost == 1 else f"Where {lost} points went"


def _lines(replay: Replay, finding: Finding, with_choices: bool) -> list[Line]:
    turn = max(finding.turn, 1)  # a finding on the deal has its line from the first move
    before = replay.states[turn - 1]
    mover = before.players[before.to_move]

    def line(title: str, moves: Sequence[Move], text: str) -> Line:
        return line_of(replay, turn, moves, title, text, with_choices=with_choices)

    lines = []
    if move := finding.better_move:
        text = f"From {mover}'s seat, the better move was to {move_name(before, move)}."
        lines.append(line("Better move", [move], text))
    if moves := finding.better_line:
        text = (
            f"With every card known, this line scores {before.apply(*moves).stack_score}. "
            "It shows what was possible, not what anyone could have known."
        )
        lines.append(line("Better line", moves, text))
    return [line for line in lines if line.frames]
