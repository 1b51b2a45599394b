import re

import pytest
from playwright.sync_api import expect

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from tests.board.games import NO_CONVENTIONS, ODD_NAMES, oddly_named, thrown_five
from tests.building import random_game
from tests.dashboard.board_page import (
    LAPTOP,
    button,
    expect_no_markup,
    expect_on_screen,
    expect_turn,
    watch_for_trouble,
)
from tests.dashboard.serving import choose, settle, visit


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
    page.keyboard.press("Home")
    expect(page.locator(".line-banner p")).to_have_text("It leaves the game on turn 2.")
    expect(page.locator(".branched")).to_have_count(0)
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
        button(page, "HTML report").click()
    expect_no_markup(page)
    saved = dashboard.library.parent / download.value.suggested_filename
    download.value.save_as(saved)
    page.goto(saved.as_uri())
    expect(page.locator(".ledger")).to_contain_text("Where 1 point went")
    expect_turn(page, 2)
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
    visit(page, f"{dashboard.url}/review?game={game_ids[0]}&turn=3&line=gone&seat=9")
    expect(page.locator(".fault")).to_contain_text("no such line")
    expect_turn(page, 3)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".fault")).to_have_count(0)


def test_the_place_in_a_line_survives_back_a_reload_and_the_report(
    dashboard, page, game_ids, tmp_path
):
    def expect_the_place():
        expect(page.locator(".line-banner")).to_contain_text("What if")
        expect_turn(page, 4)
        expect(button(page, ODD_NAMES[1])).to_have_attribute("aria-pressed", "true")

    trouble = watch_for_trouble(page)
    visit(page, f"{dashboard.url}/review?game={game_ids[0]}&turn=2&seat=1")
    button(page, "Dismiss").click()
    expect(page.locator(".entry")).to_contain_text("dismissed")
    button(page, "Try another move").click()
    button(page, f"clue {ODD_NAMES[0]} 1").click()
    expect(page.locator(".line-banner")).to_be_visible()
    page.keyboard.press("]")
    expect(page).to_have_url(re.compile("turn=4&line=.+&seat=1"))
    page.reload()
    expect_the_place()
    page.get_by_role("link", name="Record").click()
    expect(button(page, "Start")).to_be_visible()
    page.go_back()
    expect_the_place()
    choose(page, "Game", "Alice, Bob")
    expect_turn(page, 0)
    page.go_back()
    expect_the_place()

    with page.expect_download() as download:
        button(page, "HTML report").click()
    Library(dashboard.library).annotations.forget(set(game_ids))
    download.value.save_as(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect_the_place()
    page.locator(".entry").click()
    expect(page.locator(".pill")).to_have_text(["dismissed"] * 2)
    expect(page.locator(".mistake:not(.dismissed)")).to_have_count(0)
    assert not trouble


def test_an_uploaded_file_gives_way_to_the_profile_picked_next(dashboard, page, game_ids):
    def review_again(expected):
        settle(page)
        button(page, "Review again").click()
        expect(page.locator(".title")).to_contain_text(f"conventions: {expected}")
        settle(page)

    visit(page, f"{dashboard.url}/review?game={game_ids[1]}")
    page.get_by_test_id("stPopoverButton").click()
    ours = {"name": "ours.toml", "mimeType": "text/plain", "buffer": b'base = "basics"'}
    page.locator("input[type=file]").set_input_files(ours)
    profile = page.get_by_role("combobox", name="Review this game under")
    expect(profile).to_have_value("ours.toml")
    review_again("ours")
    choose(page, "Review this game under", "bga")
    review_again("bga")

    page.keyboard.press("Escape")
    choose(page, "Game", ODD_NAMES[0])
    expect(page.locator(".name")).to_have_text(list(ODD_NAMES))
    page.get_by_test_id("stPopoverButton").click()
    expect(profile).to_have_value("none")
    expect(page.get_by_text("ours.toml")).to_have_count(0)


def test_the_board_and_its_controls_fit_a_laptop(dashboard, new_page):
    library, page = Library(dashboard.library), new_page(**LAPTOP)
    games = [random_game(1, 3), random_game(1, 5), random_game(1, 6, variant="Black (6 Suits)")]
    added = library.import_games(games, Settings(conventions="hgroup-1")).game_ids
    for game_id in added:
        visit(page, f"{dashboard.url}/review?game={game_id}&turn=20")
        views, felt, transport = map(page.locator, (".views", ".felt", ".transport"))
        expect_on_screen(views, felt, transport)
        table = felt.bounding_box()
        assert table["y"] + table["height"] <= transport.bounding_box()["y"]
        page.locator(".entry").first.click()
        expect_on_screen(felt, transport, page.locator(".turn h2"))

    button(page, "First turn (Home)").click()
    page.keyboard.press("Space")
    expect_turn(page, 2)
    page.keyboard.press("Space")
    library.delete(added)
