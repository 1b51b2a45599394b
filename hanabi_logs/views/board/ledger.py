"""The findings, with their better moves and lines ready to be played on the board."""

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import Finding
from hanabi_logs.rules import Verdict
from hanabi_logs.views.board.choices import rests_on_known_cards
from hanabi_logs.views.board.commentary import ConventionUsed, convention_used
from hanabi_logs.views.board.lines import BoardLine, line_of
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.views.charges import STRIKEOUT, Charge

_MEANINGS = {
    Verdict.MISTAKE: "From this seat, a clearly better move existed.",
    Verdict.INACCURACY: "Advice, not blame: from this seat, another move was worth more.",
    Verdict.CONSEQUENCE: "A reasonable move that went wrong because of an earlier one.",
    Verdict.GAMBLE: "A risk taken knowingly.",
    Verdict.LUCK: "Nobody could have known.",
    Verdict.FORCED: "No safe move existed.",
    Verdict.UNCLASSIFIED: "Nobody is accused: the review cannot tell why this happened.",
}


class LedgerRow(Wire, frozen=True):
    turn: int
    seat: int | None
    kind: str
    title: str
    verdict: Verdict
    meaning: str  # of the verdict
    points: float
    root: int  # the index of the entry that it follows from, or its own
    charged: float  # the points of all the entries whose root it is
    led_to_strikeout: bool
    is_apart: bool  # a stop or a strike-out's forfeit, which no move is charged with
    text: str
    convention: ConventionUsed | None  # the one that a mistake broke
    lost_perfect: bool
    lines: list[BoardLine]
    line_on_request: str | None  # its key: a server builds a long line only when it is asked for


def entry_of(replay: Replay, charge: Charge, *, served: bool) -> LedgerRow:
    finding = charge.finding
    return LedgerRow(
        turn=finding.turn,
        seat=finding.seat,
        kind=finding.kind,
        title="Strike-out" if finding.kind == STRIKEOUT else kind_title(finding.kind),
        verdict=finding.verdict,
        meaning=_MEANINGS[finding.verdict],
        points=round(charge.points, 2),
        root=charge.root,
        charged=round(charge.charged, 2),
        led_to_strikeout=charge.led_to_strikeout,
        is_apart=charge.is_apart,
        text=finding.text.removeprefix(f"Turn {finding.turn}: "),
        convention=convention_used(finding.convention),
        lost_perfect=finding.lost_perfect,
        lines=_lines(replay, finding, served),
        line_on_request=line_key(finding) if served and _has_line(replay, finding) else None,
    )


def kind_title(kind: str) -> str:
    return kind.replace("_", " ").capitalize()


def better_line(replay: Replay, finding: Finding, *, with_choices: bool) -> BoardLine:
    turn = max(finding.turn, 1)  # a finding on the deal has its line from the first move
    score = replay.states[turn - 1].apply(*finding.better_line).stack_score
    text = (
        f"With every card known, this line scores {score}. "
        "It shows what was possible, not what anyone could have known."
    )
    return line_of(
        replay,
        turn,
        finding.better_line,
        key=line_key(finding),
        title="Better line",
        text=text,
        with_choices=with_choices,
    )


def line_key(finding: Finding) -> str:
    return f"best-{finding.turn}-{finding.kind}"


def _has_line(replay: Replay, finding: Finding) -> bool:
    before = replay.states[max(finding.turn - 1, 0)]
    return any(rests_on_known_cards(before, move) for move in finding.better_line[:1])


def _lines(replay: Replay, finding: Finding, served: bool) -> list[BoardLine]:
    lines = []
    if move := finding.better_move:
        before = replay.states[finding.turn - 1]
        mover = before.players[before.to_move]
        text = f"From {mover}'s seat, the better move was to {move_name(before, move)}."
        key = f"move-{finding.turn}-{finding.kind}"
        lines.append(
            line_of(
                replay,
                finding.turn,
                [move],
                key=key,
                title="Better move",
                text=text,
                with_choices=served,
            )
        )
    if finding.better_line and not served:
        lines.append(better_line(replay, finding, with_choices=False))
    return [line for line in lines if line.frames]
