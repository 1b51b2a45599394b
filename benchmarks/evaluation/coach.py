"""How much more the `coach` bot scores than the plain one, on the same decks."""

from collections.abc import Iterator

import numpy as np

from benchmarks.evaluation.decks import YARDSTICK, Decks
from benchmarks.evaluation.rows import Row, mean_and_error
from hanabi_logs.bots.team import Team
from hanabi_logs.engine import Replay
from hanabi_logs.rules import Game

_TARGETS = {2: "+0.6", 3: "+0.3", 5: "+0.8"}


def figures(decks: Decks) -> Iterator[Row]:
    for players in decks.table_sizes:
        plain, coached = np.array(decks.each(_scores, players)).T
        yield Row(
            f"`coach` over `{YARDSTICK}`, {players} players, {decks.games} decks",
            f"{mean_and_error((coached - plain).tolist())}, from {plain.mean():.2f}",
            _TARGETS.get(players, ""),
        )


def _scores(deal: Game) -> list[int]:
    teams = (Team.of([bot], len(deal.players)) for bot in (YARDSTICK, "coach"))
    return [Replay(team.play(deal, "")).outcome.score for team in teams]
