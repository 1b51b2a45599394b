"""Do the losses point at the bad moves, and at the weaker players?"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.conventions.tally import Lines, Tally
from benchmarks.evaluation.decks import YARDSTICK, Decks
from benchmarks.evaluation.rows import Row
from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.bots.registry import Bot
from hanabi_logs.bots.slips import SlippingPlayer
from hanabi_logs.bots.team import Team
from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import Game

_LARGEST = 3
_SLIPS = (0.0, 0.02, 0.06)
_GAMES_TOGETHER = 20


def planted_figures(data: Path, lines: Lines) -> Iterator[Row]:
    """A tie counts against the planted move."""
    tally = Tally()
    for label, game in tally.games(data / "labelled" / "planted.jsonl.gz", lines):
        losses = [turn.loss for turn in tally.review(game, f"hgroup-{label['level']}").turns]
        turn, kind = label["planted"]["turn"], label["planted"]["kind"]
        planted = losses[turn] or 0
        is_among = planted > 0 and sum((loss or 0) >= planted for loss in losses) <= _LARGEST
        tally.count("all", turn, is_among)
        tally.count(kind, turn, is_among)
    for kind in ("all", *sorted(tally.wholes.keys() - {"all", "seconds"})):
        share = f"{tally.ratio(kind):.0%} of {tally.wholes[kind]:.0f}"
        figure = f"Planted mistakes among their game's three largest losses: {kind}"
        yield Row(figure, share, "75%" * (kind == "all"))


def skill_figures(decks: Decks) -> Iterator[Row]:
    """Three bots sit at one table, and change seats from game to game."""
    by_game = np.array(decks.each(_given_up, len(_SLIPS)))
    trials = len(by_game) // _GAMES_TOGETHER
    sums = by_game[: trials * _GAMES_TOGETHER].reshape(trials, _GAMES_TOGETHER, -1).sum(axis=1)
    in_order = int(np.all(np.diff(sums) > 0, axis=1).sum())
    rates = ", ".join(f"{rate:.0%}" for rate in _SLIPS)
    figure = f"Bots that slip on {rates} of moves, put in order from {_GAMES_TOGETHER} games"
    yield Row(figure, f"{in_order} times in {trials}", "9 in 10")
    yield Row("Their points given up per game", ", ".join(f"{m:.2f}" for m in by_game.mean(axis=0)))


def _given_up(deal: Game) -> list[float]:
    """By rate of slips."""
    assert deal.source_id is not None
    first = int(deal.source_id.rpartition("-")[2])
    rates = [_SLIPS[(first + seat) % len(_SLIPS)] for seat in range(len(_SLIPS))]
    game = Team(tuple(map(_slipping_bot, rates))).play(deal, deal.source_id)
    review, given_up = review_game(Replay(game), Settings()), dict.fromkeys(_SLIPS, 0.0)
    for event, turn in zip(review.replay.events, review.turns[1:], strict=True):
        given_up[rates[event.seat]] += turn.loss or 0
    return list(given_up.values())


def _slipping_bot(rate: float) -> Bot:
    return Bot(YARDSTICK, lambda: SlippingPlayer(ConventionalPlayer(YARDSTICK), rate))
