"""How often a review says who caused a loss, and what would have been better."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.conventions.tally import Figure, Lines, Tally
from hanabi_logs.review import Finding, Review
from hanabi_logs.rules import Verdict

CAUSES = {
    "culprit": Figure("Strikes and lost last copies that are traced to a mistake"),
    "fault": Figure("The same, to a mistake or an inaccuracy"),
    "advised": Figure("Lost points, the deal's aside, whose cause has a better move"),
    "luck": Figure("Lost points, the deal's aside, that are luck"),
    "unexplained": Figure(
        "Lost points, the deal's aside, that are `unclassified`", counts_misses=True
    ),
}
BEGINNERS = {key: CAUSES[key] for key in ("advised", "unexplained")}
_PAIRS_SET_ASIDE = 3


def add_causes(tally: Tally, review: Review) -> None:
    """A strike that was spent as a signal is no loss, and a stop belongs to no move."""
    states = review.replay.states
    for row, root in _with_roots(review):
        before, after = states[row.turn - 1], states[row.turn]
        is_harm = after.strikes > before.strikes or after.max_score < before.max_score
        if is_harm and row.seat is not None:
            tally.count("culprit", row.turn, root.verdict is Verdict.MISTAKE)
            tally.count("fault", row.turn, root.verdict in (Verdict.MISTAKE, Verdict.INACCURACY))
        tally.add("advised", row.points * (root.better_move is not None), row.points)
        tally.add("luck", row.points * (root.verdict is Verdict.LUCK), row.points)
        tally.add("unexplained", row.points * (root.verdict is Verdict.UNCLASSIFIED), row.points)


def _with_roots(review: Review) -> Iterator[tuple[Finding, Finding]]:
    moves = {row.turn: row for row in review.findings if row.seat is not None}
    for row in review.findings:
        if row.kind not in ("deal", "stopped"):
            yield row, row if row.seat is None else moves[row.cause_turn]


def beginners(data: Path, lines: Lines) -> Tally:
    """Pairs with no agreed conventions, each game read by itself under `table`."""
    tally = Tally()
    for _, game in tally.games(_path(data), lines):
        add_causes(tally, tally.review(game, "table"))
    return tally


def pairs_set_aside(data: Path) -> Lines:
    """The games of the first pairs, in the order of their names."""
    pairs = [
        tuple(sorted(json.loads(line)["players"])) for line in _path(data).read_bytes().splitlines()
    ]
    aside = sorted(set(pairs))[:_PAIRS_SET_ASIDE]
    return lambda line: pairs[line - 1] in aside


def _path(data: Path) -> Path:
    return data / "real" / "beginners.jsonl"
