"""People's games under `auto`, one game at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.conventions.tally import Tally, held_out, tuning
from benchmarks.evaluation.rows import Row
from hanabi_logs.conventions.profiles import AUTO, HGROUP
from hanabi_logs.review import Review
from hanabi_logs.rules import Game

_HELD_OUT_PAIRS = ("Pair1A", "Pair2A", "Pair10A")  # by their first players
_FORECAST_FROM = 20


def figures(data: Path, is_tuning: bool) -> Iterator[Row]:
    tally = Tally()

    def games_in(name: str) -> list[Game]:
        return [game for _, game in tally.games(data / "real" / name, lambda line: True)]

    pairs = (
        g for g in games_in("beginners.jsonl") if (g.players[0] in _HELD_OUT_PAIRS) != is_tuning
    )
    beginners = [tally.review(game, AUTO) for game in pairs]
    yield _read_as_hgroup("Beginners' games", beginners, "at most 5%")
    strong = tally.games(data / "real" / "ah2ac2.jsonl", tuning if is_tuning else held_out)
    yield _read_as_hgroup("Strong teams' games", [tally.review(g, AUTO) for _, g in strong], "95%")
    others = [tally.review(game, AUTO) for game in games_in("bga-and-table.jsonl")]
    yield Row("Board Game Arena's games are read as", _families(others[:4]))
    yield Row("Games from a real table are read as", _families(others[4:]))
    yield from _forecast_errors(beginners)


def _read_as_hgroup(what: str, reviews: Sequence[Review], target: str) -> Row:
    count = sum(review.judgement.conventions == HGROUP for review in reviews)
    return Row(f"{what} read as H-Group", f"{count} of {len(reviews)}", target)


def _families(reviews: Sequence[Review]) -> str:
    counts = Counter(review.judgement.conventions for review in reviews)
    return ", ".join(f"{count} `{family}`" for family, count in counts.most_common())


def _forecast_errors(reviews: Sequence[Review]) -> Iterator[Row]:
    errors = [
        turn.expected_score - review.replay.outcome.score
        for review in reviews
        if not review.replay.outcome.is_in_progress
        for turn in review.turns[_FORECAST_FROM:-1]
        if turn.expected_score is not None
    ]
    what = f"of `expected_score` from turn {_FORECAST_FROM} on"
    yield Row(f"Mean error {what}", f"{fmean(errors):+.2f}", "within 1.5")
    yield Row(f"Mean size of the error {what}", f"{fmean(map(abs, errors)):.2f}")
