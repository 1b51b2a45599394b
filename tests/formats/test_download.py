import json
import threading
import time
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise
from types import SimpleNamespace

import pytest

from hanabi_logs.formats import download, download_variants, read_path
from hanabi_logs.formats.fetching import server
from hanabi_logs.formats.fetching.history import History
from hanabi_logs.formats.fetching.wishes import parse_wishes
from hanabi_logs.formats.variant_ids import save_site_list, variant_of_id
from hanabi_logs.rules import HanabiLogsError
from tests.formats.fake_site import INTERIM, NEW, OLD, FakeSite
from tests.formats.samples import sample_game

on_every_server = pytest.mark.parametrize("site", [NEW, OLD, INTERIM], indirect=True)


@pytest.fixture(autouse=True)
def times(site, monkeypatch):
    """When each request came, by a clock that only sleeping advances."""
    slept, times = [], []
    clock = SimpleNamespace(sleep=slept.append, monotonic=lambda: sum(slept), time=time.time)
    monkeypatch.setattr(server, "time", clock)
    site.on_request = lambda: times.append(clock.monotonic())
    for number in range(1, 6):
        site.add(sample_game(1), number, f"2026-03-0{number}T19:30:00Z")
    return times


@pytest.fixture
def output(tmp_path):
    return tmp_path / "games.jsonl"


def saved_ids(output):
    return [int(game.source_id) for game in read_path(output)]


def gaps(times):
    return [later - earlier for earlier, later in pairwise(times)]


@on_every_server
def test_names_fetch_every_page_with_dates_at_a_polite_pace(site, output, times):
    site.largest_page, steps = 2, []
    site.add(sample_game(1, 2), 6)
    report = download(["Alice, Cathy"], output, progress=lambda *step: steps.append(step))
    assert (report.saved, saved_ids(output)) == (5, [5, 4, 3, 2, 1])
    assert next(read_path(output)).played_at == datetime(2026, 3, 5, 19, 30, tzinfo=UTC)
    assert steps == [(done, 5) for done in range(6)]
    assert set(gaps(times)) == {0.5}
    assert sum("history" not in request for request in site.requests) == 5


@on_every_server
def test_a_long_history_comes_whole_while_new_games_shift_its_pages(site, output):
    for number in range(6, 231):
        site.games[number], site.dates[number] = site.games[1], site.dates[1]
    with server.Server(site.address) as client:
        games = History(client).games_of(["Bob"])
        listed = [next(games).id]
        site.add(sample_game(1), 231)
        listed += [game.id for game in games]
    assert listed == list(range(230, 0, -1))


def test_the_new_server_is_asked_only_what_it_knows(site, output):
    download(["Alice", "alice", "Bob"], output, limit=1)
    download(["2"], output)
    assert site.requests == [
        "/api/v1/history/alice/Bob?limit=100&offset=0",
        "/export/5",
        "/export/2",
        "/api/v1/history/Alice/Bob/Cathy?start=2&end=2",
    ]


@on_every_server
def test_a_game_that_always_answers_500_is_reported_and_skipped(site, output):
    site.broken = {5, 4, 3}
    for saved in (2, 0):
        report = download(["Alice"], output)
        assert (report.saved, report.stopped) == (saved, None)
        assert report.refusals == [
            f"game {number}: the server answers 500: The stored game is inconsistent."
            for number in (5, 4, 3)
        ]
    assert saved_ids(output) == [2, 1]


def test_a_broken_game_may_be_the_first_thing_asked_for(site, output):
    site.broken = {1}
    assert download(["1", "2"], output).saved == 1


def test_a_server_that_answers_500_to_everything_is_left_alone(site, output):
    site.script = [None, *[(500, "", {})] * 99]
    report = download(["Alice"], output)
    assert (report.refusals, "answers 500" in report.stopped, len(site.requests)) == ([], True, 7)


@on_every_server
def test_ids_and_addresses_get_their_dates_too(site, output):
    download(["2", f"{site.address}/shared-replay/3#14", "#2"], output)
    assert [game.played_at.day for game in read_path(output)] == [2, 3]


def test_odd_names_stay_in_their_place_in_the_path(site, output):
    site.add(replace(sample_game(1, 2), players=("Zoë?", "a b#")), 9)
    download(["Zoë?", "a b#"], output)
    assert saved_ids(output) == [9]


@on_every_server
def test_a_limit_takes_the_newest(site, output):
    download([f"{site.address}/history/Bob"], output, limit=2)
    assert saved_ids(output) == [5, 4]


@on_every_server
def test_an_empty_history_and_an_unknown_name_say_so(site, output):
    site.add(replace(sample_game(1, 2), players=("Xena", "Yves")), 9)
    report = download(["Alice", "Xena"], output)
    assert report.warnings == ["no games of Alice, Xena together were found"]
    assert download(["Nobody"], output).refusals == [
        "the games of Nobody: the server answers 404: No player is named nobody."
    ]
    assert not output.exists()


def test_a_reply_of_an_unknown_shape_is_not_taken_for_an_empty_history(site, output):
    site.script = [(200, {"items": [{"gameId": 1}]}, {})] * 2
    assert "not a list of games" in download(["Alice"], output).refusals[0]


def test_more_names_than_a_table_seats_are_refused(output):
    with pytest.raises(HanabiLogsError, match="no game has 7 players"):
        download(list("abcdefg"), output)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ((404, "That game does not exist.", {}), "404: That game does not exist."),
        ((200, "", {}), "reply is empty"),
        ((200, '{"deck": [', {}), "cannot be read"),
        ((200, {"error": "no"}, {}), "not a game"),
    ],
)
def test_one_bad_reply_costs_one_game(site, output, reply, reason):
    site.script = [reply]
    (refused,) = download(["1", "2"], output).refusals
    assert refused.startswith("game 1: ")
    assert reason in refused
    assert saved_ids(output) == [2]


def test_it_backs_off_and_obeys_retry_after(site, output, times):
    site.script = [(500, "", {}), (503, "", {}), (429, "", {"Retry-After": 30})]
    assert download(["1"], output).saved == 1
    assert gaps(times) == [1, 2, 30, 0.5]


def test_it_gives_up_on_a_failing_server_and_resumes_later(site, output):
    site.script = [None, None, None, *[(502, "", {})] * 5]
    report = download(["Alice"], output)
    assert (report.saved, "answers 502" in report.stopped) == (2, True)
    with output.open("ab") as file:
        file.write(output.read_bytes()[:900])
    site.requests.clear()
    report = download(["Alice"], output)
    assert (report.saved, report.already_there, report.stopped) == (3, 2, None)
    assert site.requests[1:] == ["/export/3", "/export/2", "/export/1"]
    assert saved_ids(output) == [5, 4, 3, 2, 1]


def test_a_long_pause_is_left_to_the_user(site, output):
    site.script = [(429, "", {"Retry-After": 3600})]
    assert "60 minutes" in download(["1"], output).stopped


def test_only_the_configured_server_is_asked(site, output):
    with FakeSite() as other:
        report = download([f"{other.address}/replay/1"], output)
        assert "it was looked up on" in report.warnings[0]
        site.script = [(302, "", {"Location": f"{other.address}/export/2"})]
        assert "redirects" in download(["2"], output).stopped
        assert other.requests == []


def test_the_same_id_on_another_server_is_another_game(output):
    download(["1"], output)
    with FakeSite() as other:
        other.add(sample_game(2), 1)
        assert download(["1"], output, server=other.address).saved == 1


def test_a_file_of_another_kind_is_left_alone(site, output):
    output.write_text(text := json.dumps({"players": []}, indent=2))
    with pytest.raises(HanabiLogsError, match="choose another file"):
        download(["1"], output)
    assert (output.read_text(), site.requests) == (text, [])


def test_the_list_of_variants_is_fetched_on_request_or_when_a_game_needs_it(site, output):
    site.variants = {"2222": "Funnels (5 Suits)"}
    assert download_variants() == 1
    assert variant_of_id(2222, None) == "Funnels (5 Suits)"
    site.variants["2223"] = "Chimneys (5 Suits)"
    site.add(sample_game(1, variant="Chimneys (5 Suits)"), 1)
    download(["1"], output)
    assert variant_of_id(2223, None) == "Chimneys (5 Suits)"
    save_site_list({})  # as on another computer
    assert next(read_path(output)).rules.variant == "Chimneys (5 Suits)"


def test_a_cancel_ends_the_retries(site, output):
    cancelled = threading.Event()
    site.script, site.on_request = [(503, "", {"Retry-After": 100})] * 5, cancelled.set
    report = download(["1"], output, cancelled=cancelled)
    assert (report.stopped, len(site.requests)) == ("it was cancelled", 1)


def test_a_cancel_does_not_wait_for_a_silent_server(site, output, monkeypatch):
    monkeypatch.setattr(server, "GRACE_SECONDS", 0)
    cancelled, gate = threading.Event(), threading.Event()
    site.on_request = lambda: (cancelled.set(), gate.wait(60))
    report = download(["1"], output, cancelled=cancelled)
    gate.set()
    assert (report.stopped, report.saved) == ("it was cancelled", 0)


@pytest.mark.parametrize("page", ["<!doctype html><h1>Back soon</h1>", "Down for maintenance."])
def test_a_maintenance_page_stops_the_download(site, output, page):
    site.script = [(200, page, {})]
    report = download(["1", "2"], output)
    assert "down for maintenance; try again later" in report.stopped
    assert (report.refusals, len(site.requests)) == ([], 1)


@pytest.mark.parametrize(("name", "typed"), [("1234", "@1234"), ("007", "007")])
def test_a_name_may_be_all_digits(site, output, name, typed):
    site.add(replace(sample_game(1), players=(name, "Bob", "Cathy")), 9)
    download([typed, "Bob"], output)
    assert saved_ids(output) == [9]


def test_a_number_that_is_no_game_may_be_meant_as_a_name(site, output):
    assert download(["1234"], output).refusals[0].endswith("If that is a name, write @1234")


def test_the_site_has_two_names():
    assert parse_wishes(["https://www.hanabi.live/replay/5#3"]) == parse_wishes(
        ["hanab.live/replay/5"]
    )
