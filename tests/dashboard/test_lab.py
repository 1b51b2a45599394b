"""The Lab page in a browser."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hanabi_logs.bots import simulate
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.stats import lab
from tests.building import random_game, with_moves
from tests.dashboard.board_page import PHONE
from tests.dashboard.serving import choose, go_to, settle, visit

MARKUP = "<b>*Eve*</b>"


@pytest.fixture
def library(dashboard):
    """The dashboard's library, emptied again after the test."""
    yield (library := Library(dashboard.library))
    library.delete(library.scan("games").collect()["game_id"])


def chart_text(page, text):
    return page.get_by_test_id("stVegaLiteChart").get_by_text(text, exact=True).first


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def test_a_tournament_and_a_symmetry_check_need_no_games_of_ones_own(dashboard, page):
    visit(page, f"{dashboard.url}/lab")
    expect(page.get_by_text("No games to study yet")).to_be_visible()

    page.get_by_text("Bot tournament", exact=True).click()
    page.get_by_label("Games a pairing").fill("1")
    page.get_by_test_id("stFormSubmitButton").get_by_text("Play", exact=True).click()
    expect(chart_text(page, "basics + hat + hat")).to_be_visible()
    open_tab(page, "Cross-play")
    expect(chart_text(page, "In all other seats")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_text("Download the games").click()
    logs = [json.loads(line) for line in download.value.path().read_text().splitlines()]
    assert len(logs) == 9 and logs[-1]["players"] == ["hat #1", "hat #2", "hat #3"]
    assert Library(dashboard.library).num_games == 0

    page.get_by_text("Symmetry check", exact=True).click()
    page.get_by_label("Deals").fill("2")
    page.get_by_test_id("stFormSubmitButton").get_by_text("Check", exact=True).click()
    expect(page.get_by_test_id("stMetricValue")).to_have_text("2 of 2")

    go_to(page, "Games")
    page.go_back()
    page.get_by_text("Bot tournament", exact=True).click()
    expect(page.get_by_text("3 players, 1 game a pairing")).to_be_visible()
    expect(page.get_by_label("Games a pairing")).to_have_value("1")
    expect(chart_text(page, "In all other seats")).to_be_visible()
    settle(page)


def test_imported_games_fill_every_tab_and_names_stay_text(dashboard, library, page):
    games = [replace(g, players=(MARKUP, "Bob")) for g in simulate("hat", players=2, games=3)]
    library.import_games(games, Settings(quick=True))
    visit(page, f"{dashboard.url}/lab")
    expect(chart_text(page, f"{MARKUP} + Bob")).to_be_visible()
    open_tab(page, "Cross-play")
    expect(chart_text(page, MARKUP)).to_be_visible()
    open_tab(page, "Responses")
    expect(chart_text(page, "clue red")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 800})
    page.reload()
    labels = page.locator(".role-axis-label text")
    expect(labels.filter(has_text="clue red")).to_have_count(2)
    assert set(labels.evaluate_all("all => all.map(e => getComputedStyle(e).opacity)")) == {"1"}
    open_tab(page, "Behaviour")
    expect(page.get_by_role("heading", name="Information per play")).to_be_visible()
    expect(chart_text(page, MARKUP)).to_be_visible()
    settle(page)
    expect(page.locator("b", has_text="Eve")).to_have_count(0)


def test_each_mean_has_its_own_error_and_a_bookmark_keeps_the_scoring(dashboard, library, page):
    games = [replace(random_game(n, 2, care=0.8), players=("Al #1", "Al #2")) for n in range(8)]
    added = library.import_games(games, Settings(quick=True)).game_ids
    cell = lab.cross_play(lab.load(library)).row(0, named=True)
    assert abs(cell["stderr"] - cell["lenient_stderr"]) > 0.1
    visit(page, f"{dashboard.url}/lab?view=Cross-play")
    page.get_by_text("Lenient", exact=True).click()
    page.wait_for_url("**scoring=lenient_mean*")
    page.reload()
    page.get_by_test_id("stDataFrame").scroll_into_view_if_needed()
    expect(page.get_by_test_id("stDataFrame")).to_contain_text("Strike-out rate")
    described = page.locator(".mark-rect path[aria-label*='lenient mean']")
    error = f"its standard error: {cell['lenient_stderr']:.2f}"
    expect(described).to_have_attribute("aria-label", re.compile(re.escape(error)))

    library.import_games([random_game(1, 3)], Settings(quick=True))
    library.delete(added)
    page.set_viewport_size({"width": 390, "height": 800})
    visit(page, f"{dashboard.url}/lab?view=Cross-play")
    expect(chart_text(page, "with Bob + Cathy")).to_be_visible()


def test_tagged_groups_are_compared_on_a_phone(dashboard, library, new_page):
    page = new_page(**PHONE)
    games = simulate("random", players=2, games=4)
    games.append(with_moves(games[0], games[0].moves[:1]))
    added = library.import_games(games, Settings(conventions="basics")).game_ids
    visit(page, f"{dashboard.url}/lab?view=Groups")
    expect(page.get_by_text("No finished game here has a tag")).to_be_visible()

    library.annotations.tag(added[:2], MARKUP)
    library.annotations.tag(added[2:], "other")
    visit(page, f"{dashboard.url}/lab?view=Groups")
    charts = page.get_by_test_id("stVegaLiteChart")
    expect(charts.get_by_text(MARKUP, exact=True)).to_have_count(2)
    expect(charts.get_by_text(re.compile("A play, where .* was best")).first).to_be_visible()
    expect(page.get_by_text("1 unfinished game")).to_be_visible()
    choose(page, "Tags to compare", "other")
    page.wait_for_url("**tag=other*")
    page.reload()
    given_up = lab.compare(library, ["other"])["given_up"].item()
    expect(chart_text(page, f"{given_up:.2f}")).to_be_visible()
    expect(charts.get_by_text(MARKUP, exact=True)).to_have_count(0)
    settle(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
