from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.review.judge.valuations import NoLoss
from hanabi_logs.views.report import report_html
from tests.board.games import (
    BOBS_NEWEST,
    cut_at,
    reviewed,
    struck_out,
    thrown_five,
    two_saved_or_finessed,
)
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
    expect(page.locator(".offer .loss")).to_have_count(page.locator(".offer").count())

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
    expect(page.locator(".best-moves")).to_contain_text("Hidden in this view")
    expect(page.locator(".listed-move")).to_have_count(0)


def test_one_best_move_after_another_is_tried_on_the_board(dashboard, new_page):
    page = new_page(**LAPTOP)
    trouble = watch_for_trouble(page)
    visit(page, f"{address_of(dashboard, two_saved_or_finessed())}&turn=1")
    pressed = page.locator('.listed-move[aria-pressed="true"]')
    expect(pressed).to_contain_text("Clue Cathy 2")
    for place in range(2):
        other = page.locator(".listed-move:not(.made)").nth(place)
        name = other.locator(".tags b").inner_text()
        other.click()
        expect(page.locator(".line-banner")).to_contain_text(f"could {name}.", ignore_case=True)
        expect(pressed).to_contain_text(name)
    page.locator(".listed-move.made").click()
    expect(page.locator(".line-banner")).to_have_count(0)
    expect_turn(page, 1)
    assert not trouble


def test_the_report_lists_the_best_moves_and_marks_clear_losses(new_page, tmp_path):
    review = reviewed(cut_at(thrown_five(), 3), Settings(conventions="hgroup-2"))
    deal, clue, discard, last = review.turns
    turns = (
        deal,
        clue._replace(loss=0.01),
        discard._replace(loss=1.5),
        last._replace(loss=None, top_moves=None, no_loss=NoLoss.MISREAD_POSITION),
    )
    path = tmp_path / "review.html"
    path.write_text(report_html([replace(review, turns=turns)]), encoding="utf-8")
    page = new_page(offline=True, **PHONE)
    trouble = watch_for_trouble(page)
    page.goto(f"{path.as_uri()}#turn=2")
    expect(page.locator("div.listed-move.made")).to_contain_text("Discard slot 5")
    expect(page.locator(".listed-move .loss").first).to_have_text("best")
    expect(page.locator(".move .loss")).to_have_text(["\N{MINUS SIGN}1.50"])
    expect(page.locator(".ledger")).to_contain_text("The play gave up 1.5")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".best-moves")).to_contain_text("the move made is not judged")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth") and not trouble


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
