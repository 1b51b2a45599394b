import pytest
from playwright.sync_api import expect

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from tests.board.games import BOBS_NEWEST, struck_out, two_saved_or_finessed
from tests.dashboard.board_page import (
    LAPTOP,
    PHONE,
    button,
    expect_on_screen,
    expect_turn,
    watch_for_trouble,
)
from tests.dashboard.serving import visit

SCREENS = pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
ASK = "What else could I have clued?"


def address_of(dashboard, game, conventions="hgroup-2"):
    library = Library(dashboard.library)
    library.delete([game.game_id])
    library.import_games([game], Settings(conventions=conventions))
    return f"{dashboard.url}/review?game={game.game_id}"


@SCREENS
def test_other_clues_are_listed_and_shown_on_the_board(dashboard, new_page, screen):
    page = new_page(**screen)
    trouble = watch_for_trouble(page)
    visit(page, f"{address_of(dashboard, two_saved_or_finessed())}&turn=1")
    button(page, ASK).click()
    expect(page.locator(".offer", has_text="the clue given")).to_contain_text("Cathy 2")
    expect(page.locator(".offer", has_text="Cathy green")).to_contain_text("would take")

    page.locator(".offer", has_text="Bob red").click()
    expect(page.locator(".line-banner")).to_contain_text("A play clue")
    focus = page.locator(f'.slot.focus[data-order="{BOBS_NEWEST}"]')
    expect_on_screen(focus)
    page.wait_for_url("**line=*")
    page.reload()
    expect(focus).to_be_visible()

    button(page, "Back to the game").click()
    button(page, ASK).click()
    page.locator(".offer", has_text="Bob red").click()
    page.locator(".offer", has_text="Cathy green").click()
    expect(page.locator(".line-banner")).to_contain_text("clue Cathy green")
    button(page, "Back to the game").click()
    page.keyboard.press("End")
    expect_turn(page, 2)
    expect(page.locator(".other-clues")).to_be_hidden()
    assert not trouble


def test_other_clues_are_kept_from_a_seat_whose_hand_they_would_show(dashboard, page):
    address = address_of(dashboard, two_saved_or_finessed())
    visit(page, f"{address}&turn=1&seat=0")
    expect(button(page, ASK)).to_be_visible()
    visit(page, f"{address}&turn=1&seat=1")
    expect(button(page, "Try another move")).to_be_visible()
    expect(button(page, ASK)).to_have_count(0)


@SCREENS
def test_a_strike_outs_forfeit_stands_apart_in_the_ledger(dashboard, new_page, screen):
    page = new_page(**screen)
    visit(page, address_of(dashboard, struck_out(), "none"))
    ledger = page.locator(".ledger")
    expect(ledger.locator("h3")).to_have_text(
        ["These led to the strike-out", "Apart from the play"]
    )
    expect(ledger.locator("h2")).to_have_text("The play lost no point")
    ledger.locator(".entry", has_text="Strike-out").click()
    expect(page.locator(".turn")).to_contain_text("forfeited the 25 points")
