import numpy as np
import pytest

from hanabi_logs.evaluation.network import shipped_weights
from training import games


@pytest.mark.parametrize("adviser", [None, shipped_weights()], ids=["plain", "advised"])
def test_a_part_is_the_same_each_time_and_is_not_played_again(tmp_path, monkeypatch, adviser):
    monkeypatch.setattr(games, "GAMES_IN_A_PART", 1)
    for name in "ab":
        (tmp_path / name).mkdir()
    first, second = (games.make_part(tmp_path / name, 7, 0, adviser) for name in "ab")
    steps = np.load(first)["steps"]
    assert np.array_equal(steps, np.load(second)["steps"])
    assert steps["is_set_aside"].any()
    assert set(steps["line"]) == {0, 1}
    monkeypatch.setattr(games, "random_table", None)
    assert games.make_part(tmp_path / "a", 7, 0, adviser) == first
