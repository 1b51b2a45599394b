from playwright.sync_api import expect

from hanabi_logs.library import Library
from tests.board.games import ODD_NAMES
from tests.dashboard.board_page import button, expect_no_markup, expect_turn, watch_for_trouble
from tests.dashboard.serving import visit


def click(page, *names):
    for name in names:
        button(page, name).click()


def type_move(page, line):
    page.get_by_label("Type a move").clear()
    page.keyboard.type(line + "\n")


def test_a_game_is_clicked_and_typed_in_then_saved(dashboard, page):
    trouble, odd = watch_for_trouble(page), ODD_NAMES[0]
    visit(page, f"{dashboard.url}/record")
    page.get_by_label("Players").fill(f"{odd}, Bob")
    click(page, "Start", "Enter Bob's cards", "red 1", "green 2", "white 5", "Not seen", "blue 1")
    click(page, "discard slot 1")
    expect(page.locator(".fault")).to_have_text(
        f"{odd} discards while the team has all 8 clue tokens"
    )
    click(page, "clue Bob 1", "slot 4", "Done")
    expect(page.locator(".move.current")).to_contain_text("clues Bob 1 (slots 1, 4, 5)")

    type_move(page, "Bob plays 9")
    expect(page.locator(".fault")).to_contain_text("1 to 5, but found 9")
    expect(page.get_by_label("Type a move")).to_have_value("Bob plays 9")
    type_move(page, "bob plays 1 draws G4")
    expect_turn(page, 2)
    click(page, "Undo")
    expect_turn(page, 1)
    click(page, "play slot 4", "yellow 1", "red 2")
    expect(page.get_by_label("Yellow stack: 1")).to_be_visible()

    page.reload()
    click(page, "Resume the last game")
    expect_turn(page, 2)
    expect_no_markup(page)
    click(page, "Save and review")
    expect(page.locator(".review .title")).to_contain_text(f"{odd} and Bob")
    games = Library(dashboard.library).scan("games").select("players", "turns", "stack_score")
    assert games.collect().rows() == [([odd, "Bob"], 2, 1)]
    assert not trouble
