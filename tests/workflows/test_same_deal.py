from dataclasses import replace

import pytest

from hanabi_logs import formats
from hanabi_logs.engine import Replay
from hanabi_logs.formats.fetching import server
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board.same_deal import listed_games, others_line
from hanabi_logs.workflows.same_deal import fetch_others, fetched_others, has_site_seed
from tests.board.games import on_one_seed
from tests.building import random_game, with_moves
from tests.formats.fake_site import INTERIM, NEW, OLD, FakeSite

OURS, THEIRS = on_one_seed()


@pytest.fixture
def site(request, monkeypatch):
    monkeypatch.setattr(server, "SECONDS_BETWEEN_REQUESTS", 0)
    with FakeSite(getattr(request, "param", NEW)) as running:
        monkeypatch.setenv(server.SERVER_VARIABLE, running.address)
        yield running


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


def ids(library):
    return [int(other.replay.game.source_id) for other in fetched_others(library, OURS)]


@pytest.mark.parametrize("site", [NEW, OLD, INTERIM], indirect=True)
def test_only_the_best_five_are_fetched_and_none_joins_the_library(site, library):
    site.add(OURS, 1, score=25)
    for number in range(2, 10):
        site.add(THEIRS, number, score=20 - number)
    assert fetched_others(library, OURS) == [] and site.requests == []
    assert fetch_others(library, OURS) == ""
    assert ids(library) == [2, 3, 4, 5, 6] and library.num_games == 0
    fetch_others(library, OURS)
    assert sum("/export/" in request for request in site.requests) == 5


def test_the_best_are_found_among_more_games_than_a_page_holds(site, library):
    for number in range(2, 130):
        site.add(THEIRS, number, score=25 * (number == 2))
    fetch_others(library, OURS)
    assert 2 in ids(library) and len(site.requests) == 6


def test_the_teams_own_replays_and_other_deals_are_left_out(site, library):
    site.add(replace(OURS, players=OURS.players[::-1]), 2)
    assert fetch_others(library, OURS) == "No other team has played this deal."
    site.add(replace(random_game(9, 2), players=THEIRS.players, seed=OURS.seed), 3)
    assert "Left out 1 game" in fetch_others(library, OURS)
    assert ids(library) == []


def test_an_outage_is_told_and_a_read_only_library_asks_nothing(site, library):
    with pytest.raises(HanabiLogsError):
        fetch_others(Library(library.path, read_only=True), OURS)
    assert site.requests == []
    site.script = [(503, "", {"Retry-After": 600})]
    assert "The download stopped" in fetch_others(library, OURS)
    assert not has_site_seed(replace(OURS, seed="bots-1-1"))


def test_each_game_says_where_it_first_went_another_way(site, library):
    games = [THEIRS, with_moves(THEIRS, OURS.moves), with_moves(THEIRS, OURS.moves[:1])]
    for number, game in enumerate(games, 2):
        site.add(game, number)
    fetch_others(library, OURS)
    others = sorted(fetched_others(library, OURS), key=lambda other: other.replay.game.source_id)
    assert [(game.parting, game.key) for game in listed_games(Replay(OURS), others)] == [
        ("On turn 2 they chose to play slot 1, where Bob chose to discard slot 1.", "others-2"),
        ("They made the same moves as you.", None),
        ("They made the same moves as you, and ended after turn 1.", None),
    ]
    line = others_line(Replay(OURS), others, "others-2")
    assert [frame.last.move for frame in line.frames] == list(THEIRS.moves[1:])
    with pytest.raises(HanabiLogsError, match="not been fetched"):
        others_line(Replay(OURS), others, "others-77")


@pytest.mark.parametrize(
    ("site", "wanted"), [(NEW, "Alice"), (NEW, "1"), (OLD, "1")], indirect=["site"]
)
def test_the_sites_tags_reach_the_library(site, library, tmp_path, wanted):
    site.add(OURS, 1, tags=["finesse", " <b>close</b> ", ""])
    formats.download([wanted], tmp_path / "games.jsonl")
    library.import_paths([tmp_path / "games.jsonl"], Settings(quick=True))
    assert library.annotations.tags()["tag"].to_list() == ["<b>close</b>", "finesse"]
