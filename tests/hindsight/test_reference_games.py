"""A sample of the reference games. `benchmarks.hindsight` checks them all."""

import pytest

from benchmarks.hindsight import SOURCES, faults, read_source
from hanabi_logs.engine import Replay
from hanabi_logs.hindsight import best_scores
from tests.reference_data import reference_path

EVERY = {"people": 2, "pyhanabi": 20, "synthetic": 5, "variants": 41, "options": 7}


@pytest.mark.parametrize("source", SOURCES)
def test_bounds_hold_and_lines_replay(source):
    games = list(read_source(reference_path(""), source, every=EVERY[source]))
    assert games
    for game, known in games:
        replay = Replay(game)
        hindsight = best_scores(replay)
        assert not list(faults(replay, hindsight, known, every=6)), game.source_id
        if known:
            assert list(hindsight.lower) == list(hindsight.upper) == known
