import polars as pl
import pytest

import hanabi_logs as hl
from hanabi_logs import lab
from hanabi_logs.library import Library
from hanabi_logs.review import Settings


@pytest.fixture(scope="module")
def games():
    return lab.tournament("hat,random", players=2, games=3, seed=1)


def test_simulated_games_are_ordinary_games(games):
    assert len(games) == 9 and len(games[:3] + games[6:]) == 6
    assert isinstance(games[0], hl.Game) and games[0].score > 15
    (again,) = lab.simulate("hat", like=games[0], games=1)
    assert again.score == games[0].score


def test_every_kind_of_source_gives_the_same_table(games, tmp_path):
    logs, folder = tmp_path / "games.jsonl", tmp_path / "library"
    games.save(logs)
    Library(folder).import_paths([logs], Settings(quick=True))
    expected = lab.cross_play(games)
    assert expected["games"].to_list() == [3, 3, 3, 3]
    for source in (logs, str(folder), hl.read_games(logs), lab.load(games)):
        assert lab.cross_play(source).equals(expected)
    assert lab.scores(games[0])["games"].to_list() == [1]
    assert lab.scores(lab.load(logs, where=pl.col("score") > 15))["team"].to_list() == ["hat"]


def test_a_bad_game_in_a_file_is_left_out_with_a_warning(games, tmp_path):
    logs = tmp_path / "games.jsonl"
    games.save(logs)
    logs.write_text(logs.read_text() + '{"players": ["Alice"], "deck": [], "actions": []}\n')
    with pytest.warns(UserWarning, match="left out 1 of the games"):
        assert lab.scores(logs)["games"].sum() == 9
