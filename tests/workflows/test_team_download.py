from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from hanabi_logs.formats.fetching import server
from hanabi_logs.library import Library, StoredTeam
from hanabi_logs.review import Settings
from hanabi_logs.workflows.jobs import Job
from hanabi_logs.workflows.reviewing import Import
from hanabi_logs.workflows.team_download import TeamDownload, usual_names
from tests.building import random_game
from tests.formats.fake_site import FakeSite

TEAM = ("Al", "Bo", "Cy")
START = datetime(2026, 3, 6, 20, tzinfo=UTC)


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(server, "SECONDS_BETWEEN_REQUESTS", 0)
    with FakeSite() as running:
        monkeypatch.setenv(server.SERVER_VARIABLE, running.address)
        yield running


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


def play(site, day, games, players=TEAM):
    game = replace(random_game(1, len(players)), players=players)
    for place in range(games):
        started = START + timedelta(days=day, minutes=10 * place)
        site.add(game, len(site.games) + 1, started.isoformat())


def fetch(library):
    job = Job(library, "", Import(Settings(quick=True), download=TeamDownload(TEAM)))
    job.run()
    return " ".join([job.summary(job.report), *job.faults, *job.notes])


def test_no_evening_is_cut_no_gap_is_left_and_older_games_are_owned_up_to(site, library):
    older = "The Games page downloads older ones."
    play(site, 0, 2)
    play(site, 1, 22)
    assert fetch(library) == f"Fetched 22 new games among the team's latest 22. {older}"
    for day in range(2, 24):
        play(site, day, 1)
    assert fetch(library) == f"Fetched 22 new games among the team's latest 22. {older}"
    assert fetch(library) == f"There is no new game among the team's latest 20. {older}"


def test_guests_and_absences_neither_hide_a_game_nor_change_the_usual_names(site, library):
    for day, players in enumerate([TEAM, TEAM, ("Al", "Cy"), ("Al", "Zed"), (*TEAM, "Guest")]):
        play(site, day, 1, players)
    assert fetch(library) == "Fetched 4 new games."
    assert usual_names(library) == list(TEAM)
    library.annotations.save_team(StoredTeam("Us", (*TEAM, "Di"), "basics"))
    assert usual_names(library) == (*TEAM, "Di")


def test_an_outage_is_not_called_no_new_game(site, library):
    site.script = [(503, "", {"Retry-After": 600})]
    told = fetch(library)
    assert "The download stopped" in told and "no new game" not in told


def test_new_notes_on_a_stored_game_are_merged(site, library):
    play(site, 0, 2)
    fetch(library)
    site.games[1]["notes"] = [["f"], [], []]
    assert fetch(library) == "There is no new game. 1 stored game got new notes or details."
    notes = dict(library.scan("games").select("source_id", "notes").collect().rows())
    assert notes["1"][0] == ["f"] and not notes["2"]
    assert fetch(library) == "There is no new game."
    (journal,) = (library.path / "downloads").iterdir()
    assert len(journal.read_bytes().splitlines()) == 3
