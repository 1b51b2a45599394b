"""A review as plain text, for a terminal."""

from collections.abc import Iterator
from textwrap import fill

from hanabi_logs.engine import Replay
from hanabi_logs.review import Finding, Review
from hanabi_logs.rules import End
from hanabi_logs.views.conventions_text import conventions_text
from hanabi_logs.wording import counted, points_text

_MARGIN = 22  # for a finding's points and verdict
_GRAPH_ROWS = 8
_TURNS_PER_LABEL = 10


def headline(replay: Replay) -> str:
    """`Alice, Bob; No Variant; 21/25 in 62 turns`."""
    game, (end, score, stack_score, _) = replay.game, replay.outcome
    result = f"{score}/{game.variant.perfect_score} in {counted(game.turns, 'turn')}"
    if end is not End.NORMAL:
        result += f" ({end.word.replace('_', ' ')}, with {stack_score} on the stacks)"
    return f"{', '.join(game.players)}; {game.variant.name}; {result}"


def review_text(review: Review, width: int = 100) -> str:
    """The result, the ledger, the conventions used, and a graph of the best reachable score."""
    game = review.replay.game
    lost = game.variant.perfect_score - review.replay.outcome.score
    label = ", game ".join(filter(None, (game.source, game.source_id)))
    asked, used = review.settings.conventions, review.judgement.conventions
    lines = [
        *(" ".join(line.splitlines()) for line in (label, headline(review.replay)) if line),
        f"Conventions: {used}{' (auto)' * (asked == 'auto')}",
        *(fill(f"Note: {note}", width) for note in (*game.warnings, *review.notes)),
        "",
        f"Where {points_text(lost)} went" if lost else "No point was lost",
        *(_finding_text(finding, width) for finding in review.findings),
        *conventions_text(review, width),
        *_graph(review),
    ]
    return "\n".join(lines)


def _finding_text(finding: Finding, width: int) -> str:
    points = f"-{round(finding.points, 1):g}" if finding.points > 0 else f"{abs(finding.points):g}"
    text = finding.text + " This lost the perfect score." * finding.lost_perfect
    margin = f"{points:>6}  {finding.verdict}".ljust(_MARGIN)
    return fill(text, width, initial_indent=margin, subsequent_indent=" " * _MARGIN)


def _graph(review: Review) -> Iterator[str]:
    """A row for each of the highest scores that were the best for a while, a column per turn."""
    bounds = [
        (turn.best_score, turn.best_score_upper)
        for turn in review.turns
        if turn.best_score is not None and turn.best_score_upper is not None
    ]
    if not bounds:
        return
    levels = sorted({score for pair in bounds for score in pair}, reverse=True)
    if len(levels) > _GRAPH_ROWS:
        last = _GRAPH_ROWS - 1
        levels = [levels[round(row * (len(levels) - 1) / last)] for row in range(_GRAPH_ROWS)]
    unsettled = any(low < high for low, high in bounds)
    yield ""
    yield f"Best reachable score by turn, with every card known{' (? not settled)' * unsettled}"
    for level in levels:
        cells = ("#" if low >= level else "?" if high >= level else " " for low, high in bounds)
        yield f"{level:>6} |{''.join(cells)}".rstrip()
    labels = (f"{turn:<{_TURNS_PER_LABEL}}" for turn in range(0, len(bounds), _TURNS_PER_LABEL))
    yield f"{'turn':>6}  {''.join(labels)}".rstrip()
