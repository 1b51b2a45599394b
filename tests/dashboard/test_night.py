"""The Night page, on two evenings of the sample season."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from hanabi_logs import formats
from hanabi_logs.library import Library, StoredTeam
from hanabi_logs.resources import SAMPLES
from tests.board.games import on_one_seed, thrown_five
from tests.dashboard.board_page import PHONE, button, expect_turn, watch_for_trouble
from tests.dashboard.serving import ODD_NAMES, choose, expect_no_markup, serve, visit
from tests.formats.fake_site import FakeSite

EIGHT_PM = datetime(2026, 3, 6, 20, tzinfo=UTC)


@pytest.fixture(scope="module")
def trios():
    games = [game for path in sorted(SAMPLES.glob("*.jsonl")) for game in formats.read_path(path)]
    return [game for game in games if len(game.players) == 3]


@pytest.fixture(scope="module")
def site():
    with FakeSite() as running:
        yield running


@pytest.fixture(scope="module")
def dashboard(browser, site, trios, tmp_path_factory):
    """Game 0 is a week before games 1 to 4."""
    library = Library(tmp_path_factory.mktemp("library"))
    library.import_games(
        replace(game, players=ODD_NAMES, source_id=str(n), played_at=EIGHT_PM + timedelta(hours=at))
        for n, (game, at) in enumerate(zip(trios, (-168, 0, 1, 2, 3), strict=False))
    )
    with serve(library.path, HANABI_LOGS_SERVER=site.address) as running:
        yield running


def expect_results(page, *numbers):
    expect(page.locator(".hl-results a")).to_have_text([f"Game {n}" for n in numbers])


def expect_the_night(page):
    expect_results(page, 1, 2, 3, 4)
    expect(page.locator(".hl-moment .hl-position")).to_have_count(3)
    expect(page.locator(".hl-moment").first.locator(".hl-held")).to_have_count(15)
    expect(page.locator(".hl-lessons li > b")).to_have_text(sorted(ODD_NAMES))
    expect(page.locator(".hl-plays li > b")).to_have_count(3)
    expect_no_markup(page)
    assert page.locator(".hl-night").evaluate("night => night.scrollWidth <= night.clientWidth")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_the_last_evening_is_shown_copied_and_saved(new_page, dashboard, screen, tmp_path):
    page = new_page(permissions=["clipboard-read", "clipboard-write"], **screen)
    trouble = watch_for_trouble(page)
    visit(page, f"{dashboard.url}/night")
    expect_the_night(page)
    moments = page.locator(".hl-moment a").all_inner_texts()

    page.get_by_role("button", name="Text for a chat").click()
    page.get_by_test_id("stCode").hover()
    page.get_by_role("button", name="Copy to clipboard").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert all(text in copied for text in (*moments, *ODD_NAMES, "Best plays"))
    page.keyboard.press("Escape")

    with page.expect_download() as download:
        page.get_by_role("button", name="Save as HTML").click()
    download.value.save_as(tmp_path / "night.html")
    page.locator(".hl-moment a").first.click()
    expect_turn(page, moments[0].split()[-1])
    page.goto((tmp_path / "night.html").as_uri())
    expect_the_night(page)
    assert page.locator(".hl-moment a").all_inner_texts() == moments
    assert not trouble


def test_another_evening_or_ticked_games_are_chosen_and_kept(page, dashboard):
    visit(page, f"{dashboard.url}/night")
    choose(page, "Evening", "27 Feb")
    expect_results(page, 0)
    page.reload()
    expect_results(page, 0)
    page.go_back()
    expect_results(page, 1, 2, 3, 4)
    page.go_forward()
    expect_results(page, 0)
    page.go_back()
    expect_results(page, 1, 2, 3, 4)
    expect(page).to_have_url(re.compile(r"/night\?evening=\w+$"))
    page.get_by_role("link", name="Practise").first.click()
    expect(page.locator(".task h2")).to_contain_text("What is your move?")

    visit(page, dashboard.url)
    for number in (0, 3):
        page.get_by_role("checkbox", name=f"Tick Game {number}").dispatch_event("click")
    expect(page.get_by_role("button", name="Change 2 ticked")).to_be_visible()
    page.get_by_role("link", name="Talk these over").click()
    expect_results(page, 0, 3)
    visit(page, f"{dashboard.url}/night?tag=gone")
    expect(page.get_by_text("No game matches")).to_be_visible()


def test_one_button_fetches_the_games_that_most_of_the_team_played(
    new_page, dashboard, site, trios
):
    def play(number, started, *players):
        site.add(replace(trios[number], players=players), number, started)

    play(5, "2025-01-03T20:00:00Z", "Ida", "Jo", "Kit")
    play(6, "2025-01-03T20:30:00Z", "Ida", "Jo", "Guest")
    play(7, "2025-01-03T21:00:00Z", "Ida", "Guest", "Stranger")
    page = new_page(**PHONE)
    visit(page, f"{dashboard.url}/night")
    button(page, "Fetch new games").click()
    expect(page.get_by_text("Type your team's names first")).to_be_visible()
    page.get_by_role("textbox", name="names on hanab.live").fill("ida, Jo, Kit")
    button(page, "Fetch new games").click()
    expect_results(page, 5, 6)
    page.reload()
    expect_results(page, 5, 6)

    library = Library(dashboard.library)
    library.annotations.save_team(StoredTeam("Us", ("Ida", "Jo", "Kit"), "basics"))
    page.reload()
    expect(page.locator(".hl-night")).to_contain_text("Out of date: the review of 1 game")
    button(page, "Bring up to date").click()
    expect(page.locator(".hl-night")).not_to_contain_text("Out of date")

    play(8, "2025-01-10T20:00:00Z", "Kit", "Jo", "Guest")
    button(page, "Fetch new games").click()
    expect_results(page, 8)
    site.games[8]["notes"] = [["cm"], [], []]
    button(page, "Fetch new games").click()
    expect(page.get_by_text("There is no new game. 1 stored game got new notes")).to_be_visible()

    visit(page, dashboard.url)
    files = [
        {"name": f"{n}.json", "mimeType": "text/plain", "buffer": formats.write_json(game)}
        for n in (20, 21)
        for game in [replace(thrown_five(), source_id=str(n))]
    ]
    page.locator("input[type=file]").set_input_files(files)
    expect(page.get_by_text("Added 2 games")).to_be_visible()
    visit(page, f"{dashboard.url}/night?player=Ida")
    page.get_by_role("link", name="Talk these over").click()
    expect_results(page, 20, 21)
    page.reload()
    expect_results(page, 20, 21)
    games = library.scan("games").select("game_id", "source_id").collect()
    library.delete(game_id for game_id, number in games.rows() if int(number) > 4)


def test_the_review_fetches_other_teams_games_on_its_deal_when_asked(new_page, dashboard, site):
    ours, theirs = on_one_seed()
    library, page = Library(dashboard.library), new_page(**PHONE)
    library.import_games([ours])
    site.add(theirs, 50, tags=[ODD_NAMES[0]])
    stored, site.requests = library.num_games, []
    visit(page, f"{dashboard.url}/review?game={ours.game_id}")
    expect(button(page, "Fetch the best games")).to_be_visible()
    assert site.requests == []
    button(page, "Fetch the best games").click()
    row = page.locator(".other-game")
    expect(row).to_contain_text(f"<b>Zed</b> and Yan{ODD_NAMES[0]}On turn 2 they chose to play")
    row.click()
    expect(page.locator(".line-banner")).to_contain_text("Another team's game")
    expect_turn(page, 2)
    page.keyboard.press("End")
    page.wait_for_url("**turn=4&line=others-50*")
    page.reload()
    expect(page.locator(".turn h2")).to_contain_text("Bob clues Alice 2")
    expect(row).to_have_count(1)
    expect_no_markup(page)
    assert len(site.requests) == 2 and library.num_games == stored
    library.delete([ours.game_id])
