import re

import pytest
from playwright.sync_api import expect

from hanabi_logs.library import Library
from tests.board.games import NO_CONVENTIONS, ODD_NAMES, oddly_named, thrown_five
from tests.dashboard.board_page import button, expect_no_markup, expect_turn, watch_for_trouble
from tests.dashboard.serving import settle, visit


@pytest.fixture
def game_ids(dashboard):
    games = [oddly_named(), thrown_five()]
    return Library(dashboard.library).import_games(games, NO_CONVENTIONS).game_ids


def test_a_game_is_stepped_through_questioned_and_shared(dashboard, page, game_ids):
    trouble = watch_for_trouble(page)
    visit(page, f"{dashboard.url}/review?game={game_ids[0]}&turn=1")
    expect_turn(page, 1)
    expect(page.locator(".name")).to_have_text(list(ODD_NAMES))
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(f"{dashboard.url}/review?game={game_ids[0]}&turn=2")
    site = page.get_by_role("link", name="Open on hanab.live")
    expect(site).to_have_attribute("href", re.compile(r"^https://hanab\.live/replay-json/.+#3$"))

    button(page, "Try another move").click()
    button(page, f"clue {ODD_NAMES[0]} 1").click()
    expect(page.locator(".line-banner")).to_contain_text("the best score is then 25")
    page.keyboard.press("End")
    expect(page.locator(".score")).to_have_text("25")
    button(page, "Back to the game").click()
    expect_turn(page, 2)

    button(page, "Better line").click()
    expect(page.locator(".line-banner")).to_contain_text("this line scores 25")
    page.keyboard.press("Escape")

    annotations = Library(dashboard.library).annotations
    button(page, "Dismiss").click()
    expect(page.locator(".entry")).to_contain_text("dismissed")
    assert annotations.dismissed()["turn"].to_list() == [2]
    button(page, "Restore").click()
    expect(page.locator(".entry")).to_contain_text("mistake")
    assert annotations.dismissed().is_empty()

    with page.expect_download() as download:
        page.get_by_test_id("stDownloadButton").get_by_role("button").click()
    expect_no_markup(page)
    saved = dashboard.library.parent / download.value.suggested_filename
    download.value.save_as(saved)
    page.goto(saved.as_uri())
    expect(page.locator(".ledger")).to_contain_text("Where 1 point went")
    assert not trouble


def test_the_newest_game_opens_and_is_reviewed_again_at_the_same_turn(dashboard, page, game_ids):
    visit(page, f"{dashboard.url}/review")
    expect(page.locator(".title")).to_contain_text("Alice and Bob")
    page.keyboard.press("]")
    page.get_by_test_id("stPopoverButton").click()
    page.get_by_role("combobox", name="Review this game under").click()
    page.get_by_role("option", name="hgroup-1").click()
    button(page, "Review again").click()
    expect(page.locator(".title")).to_contain_text("conventions: hgroup-1")
    expect_turn(page, 2)
    assert Library(dashboard.library).review(game_ids[1]).judgement.conventions == "hgroup-1"

    settle(page)
    page.keyboard.press("Escape")
    page.get_by_role("combobox", name="Game", exact=True).click()
    page.get_by_role("option", name=ODD_NAMES[0]).click()
    expect(page.locator(".name")).to_have_text(list(ODD_NAMES))
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(f"{dashboard.url}/review?game={game_ids[0]}&turn=1")


def test_a_wrong_address_is_explained_or_forgiven(dashboard, page, game_ids):
    visit(page, f"{dashboard.url}/review?game=gone")
    expect(page.get_by_text("This library has no such game")).to_be_visible()
    visit(page, f"{dashboard.url}/review?game={game_ids[0]}&turn=soon")
    expect_turn(page, 0)
