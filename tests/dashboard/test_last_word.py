import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hanabi_logs.library import Library, StoredTeam
from hanabi_logs.review import Settings
from tests.board.games import ODD_NAMES, ODD_NOTE, answered_reverse_finesse, two_saved_or_finessed
from tests.dashboard.board_page import (
    LAPTOP,
    PHONE,
    button,
    expect_no_markup,
    expect_turn,
    watch_for_trouble,
)
from tests.dashboard.serving import choose, serve, settle, visit

FORMAT_1 = Path(__file__).parents[1] / "library" / "format-1" / "library"
SCREENS = pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])


@pytest.fixture
def game_id(dashboard):
    library, game = Library(dashboard.library), two_saved_or_finessed()
    library.delete([game.game_id])
    return library.import_games([game], Settings(conventions="hgroup-2")).game_ids[0]


def open_saved_report(page, folder):
    with page.expect_download() as download:
        button(page, "HTML report").click()
    download.value.save_as(saved := folder / "report.html")
    page.goto(saved.as_uri())


@SCREENS
def test_a_reading_is_corrected_and_taken_back(dashboard, new_page, game_id, screen, tmp_path):
    page = new_page(**screen)
    trouble, address = watch_for_trouble(page), f"{dashboard.url}/review?game={game_id}&turn=1"
    visit(page, address)
    expect(page.get_by_role("link", name="2 save (level 1)")).to_have_attribute(
        "href", "https://hanabi.github.io/level-1#the-2-save"
    )
    button(page, "Comment").click()
    comment = page.get_by_label("Comment on turn 1")
    comment.fill("Half a thought")
    button(page, "Correct the reading").click()
    expect(page.locator(".reading").first).to_contain_text("The review's own reading")
    page.locator("button.reading", has_text="A finesse:").click()
    expect(page.locator(".convention")).to_contain_text("finesse (level 1)")
    expect(page.locator(".ledger")).to_contain_text("Bob")
    expect_turn(page, 1)
    expect(comment).to_have_value("Half a thought")

    open_saved_report(page, tmp_path)
    expect(page.locator(".correction")).to_have_text("The team says that this was a finesse.")

    visit(page, address)
    button(page, "Correct the reading").click()
    page.get_by_role("button", name="A misclick").click()
    expect(page.locator(".correction")).to_contain_text("a misclick")
    button(page, "Take back").click()
    expect(page.locator(".convention")).to_contain_text("2 save")
    assert not Library(dashboard.library).annotations.last_word().corrections
    assert not trouble


@SCREENS
def test_a_turn_is_commented_on(dashboard, new_page, game_id, screen, tmp_path):
    page = new_page(**screen)
    trouble, address = watch_for_trouble(page), f"{dashboard.url}/review?game={game_id}&turn=1"
    visit(page, address)
    button(page, "Comment").click()
    button(page, "Save comment").click()
    expect(page.locator(".fault")).to_have_text("a comment cannot be empty")
    page.get_by_label("Comment on turn 1").press_sequentially(ODD_NOTE)
    page.locator(".move").last.click()
    expect_turn(page, 2)
    page.keyboard.press("ArrowLeft")
    button(page, "Save comment").dblclick()
    expect(page.locator(".comment p")).to_have_text([ODD_NOTE])

    page.locator(".move").last.click()
    open_saved_report(page, tmp_path)
    button(page, "turn 1").click()
    expect(page.locator(".comment")).to_have_text(ODD_NOTE)
    expect_no_markup(page)

    visit(page, address)
    button(page, "Delete").click()
    expect(page.locator(".comment")).to_have_count(0)
    assert not trouble


def test_an_older_library_is_brought_up_to_date(page, tmp_path):
    library = Library(shutil.copytree(FORMAT_1, tmp_path / "library"))
    (dismissed,) = library.annotations.dismissed().to_dicts()
    with serve(library.path) as older:
        visit(page, f"{older.url}/review?game={dismissed['game_id']}&turn={dismissed['turn']}")
        expect(page.locator(".title")).to_contain_text("Friday, game 1")
        expect(page.locator(".finding")).to_contain_text("dismissed")
        expect(button(page, "Correct the reading")).to_have_count(0)
        button(page, "Bring it up to date").click()
        expect(button(page, "Correct the reading")).to_be_visible()
        expect(page.locator(".finding")).to_contain_text("dismissed")

        visit(page, older.url)
        expect(page.get_by_text("An earlier version reviewed 3 games.")).to_be_visible()
        button(page, "Bring up to date").click()
        expect(page.get_by_text("Updated 3 reviews.")).to_be_visible()
        expect(button(page, "Bring up to date")).to_have_count(0)
    assert not library.outdated()


@SCREENS
def test_a_team_is_named_and_its_games_follow_it(dashboard, new_page, screen):
    library, name = Library(dashboard.library), ODD_NAMES[1]
    games = [replace(answered_reverse_finesse(), source_id=str(number)) for number in range(2)]
    ids = library.import_games(games).game_ids
    page = new_page(**screen)
    visit(page, f"{dashboard.url}/conventions")
    page.get_by_role("textbox", name="Name").fill(name)
    button(page, "Save team").click()
    expect(page.get_by_text("a team needs at least 2 players")).to_be_visible()
    for player in games[0].players:
        choose(page, "Players", player)
        settle(page)
    page.get_by_role("button", name="Suggest a level").click()
    button(page, "Use H-Group level 2").click()
    expect(page.locator(".hl-pieces")).to_contain_text("reverse finesse")
    choose(page, "Also plays", "bluff (level 11)")
    expect(page.locator(".hl-pieces")).to_contain_text("Level 11: bluff")
    choose(page, "Leaves out", "5 stall")
    expect(page.locator(".hl-pieces")).not_to_contain_text("5 stall")
    button(page, "Save team").click()
    button(page, "Bring up to date").click()
    expect(page.get_by_text("Updated 2 reviews.")).to_be_visible()
    page.get_by_role("button", name="Close this report").click()
    players = games[0].players
    assert library.annotations.teams() == [
        StoredTeam(name, players, "hgroup-2", ("bluff",), ("five_stall",))
    ]
    assert library.review(ids[0]).judgement.conventions == name

    visit(page, page.url)
    expect(page.get_by_role("textbox", name="Name")).to_have_value(name)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_test_id("stPopoverButton").click()
    button(page, "Delete this team").click()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("")
    assert not library.annotations.teams()
    library.delete(ids)
