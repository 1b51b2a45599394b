"""The evaluator on people's games, under `auto`."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.conventions.people import add_game
from benchmarks.conventions.tally import Lines, Tally
from benchmarks.evaluation import forecast
from benchmarks.evaluation.rows import Row
from hanabi_logs.engine import Replay
from hanabi_logs.formats.replays import read_replays
from hanabi_logs.review import Review
from hanabi_logs.review.valued_moves import valued_moves

_NOTABLE_LOSS = 0.25


def figures(data: Path, lines: Lines) -> Iterator[Row]:
    replays = _replays(data / "real" / "ah2ac2.jsonl")
    Tally().review(replays[1].game, "auto")  # loading the kernels is not part of a review's cost
    tally = Tally()
    reviews = {line: tally.review(r.game, "auto") for line, r in replays.items() if lines(line)}
    yield from _losses([*reviews.values()], "strong teams")
    for review in reviews.values():
        add_game(tally, review)
    share = f"{tally.ratio('unexplained'):.0%} of {tally.wholes['unexplained']:.0f}"
    yield Row("Lost points left `unclassified`", share, "at most 15%")
    foreseen = {line: r for line, r in reviews.items() if r.turns[0].expected_score}
    yield from forecast.accuracy(replays, foreseen)
    yield Row("CPU seconds for a full review", f"{tally.ratio('seconds'):.2f}", "at most 0.5")
    started = time.process_time()
    for review in reviews.values():
        valued_moves(review, review.replay.game.turns // 2)
    seconds = (time.process_time() - started) / len(reviews)
    yield Row("CPU seconds for every move of one turn", f"{seconds:.3f}", "at most 0.1")
    site = _replays(data / "real" / "hanab-live.jsonl")
    yield from _losses(
        [tally.review(r.game, "auto") for n, r in site.items() if lines(n)], "hanab.live"
    )


def _replays(path: Path) -> dict[int, Replay]:
    """By line."""
    read = enumerate(read_replays(path, None), 1)
    return {line: replay for line, replay in read if isinstance(replay, Replay)}


def _losses(reviews: Sequence[Review], who: str) -> Iterator[Row]:
    has_loss = [turn.loss is not None for review in reviews for turn in review.turns[1:]]
    yield Row(f"Moves with a `loss`, {who}", f"{np.mean(has_loss):.1%} of {len(has_loss)}", "85%")
    perfect = (review for review in reviews if forecast.is_perfect(review.replay))
    notable = [(turn.loss or 0) >= _NOTABLE_LOSS for review in perfect for turn in review.turns[1:]]
    yield Row(
        f"Moves of perfect games with a `loss` of {_NOTABLE_LOSS} or more, {who}",
        f"{np.mean(notable):.1%} of {len(notable)}",
        "at most 3%",
    )
