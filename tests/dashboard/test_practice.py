from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hanabi_logs.library import Library, StoredTeam
from hanabi_logs.library.puzzles import forget_results, puzzle_results
from hanabi_logs.review import Settings
from tests.board.games import NO_CONVENTIONS, ODD_NAMES, OPENING, oddly_named, reviewed, thrown_five
from tests.building import build_game
from tests.dashboard.board_page import PHONE, button, expect_no_markup, watch_for_trouble
from tests.dashboard.serving import choose, visit


@pytest.fixture(autouse=True)
def nothing_solved(dashboard):
    library = Library(dashboard.library)
    if results := puzzle_results(library):
        forget_results(library, results)


def test_a_mistake_becomes_a_puzzle_whose_answer_is_sent_only_after_a_move(dashboard, page):
    trouble, received = watch_for_trouble(page), bytearray()
    page.on("websocket", lambda socket: socket.on("framereceived", received.extend))
    visit(page, f"{dashboard.url}/practice")
    expect(page.get_by_text("No puzzles yet")).to_be_visible()

    game = oddly_named()
    Library(dashboard.library).import_games([game], NO_CONVENTIONS)
    visit(page, f"{dashboard.url}/practice")
    expect(page.locator(".task h2")).to_contain_text(f"You are {ODD_NAMES[1]}.")
    expect(page.locator(".hand.to-move .card.back")).to_have_count(5)
    secrets = [reviewed(game).findings[0].text.encode(), game.game_id.encode()]
    assert not any(secret in received for secret in secrets)

    button(page, "discard slot 5").click()
    expect(page.locator(".outcome")).to_have_text("That is the mistake that was made")
    expect(page.get_by_label("slot 5: red 5")).to_be_visible()
    assert all(secret in received for secret in secrets)
    link = page.get_by_role("link", name="See it in the review")
    expect(link).to_have_attribute("href", f"review?game={game.game_id}&turn=2")
    expect_no_markup(page)

    button(page, "Next puzzle").click()
    button(page, "Start again").click()
    button(page, f"clue {ODD_NAMES[0]} 1").click()
    expect(page.get_by_text("1 of 1 solved")).to_be_visible()
    assert not trouble


def test_a_double_click_skips_one_puzzle_and_the_answer_names_the_loss(dashboard, page):
    games = [oddly_named(), thrown_five(source_id="1"), thrown_five(source_id="2")]
    Library(dashboard.library).import_games(games, NO_CONVENTIONS)
    visit(page, f"{dashboard.url}/practice")
    expect(page.get_by_text("3 to go")).to_be_visible()
    button(page, "Skip").click()
    expect(page.get_by_text("2 to go")).to_be_visible()
    # The second click of a slow double click, which finds the next puzzle already there.
    button(page, "Skip").dispatch_event("click", {"detail": 2})
    button(page, "play slot 5").click()
    expect(page.locator(".options")).to_contain_text("misplays the only red 5")
    expect(page.get_by_text("0 of 1 solved · 1 to go")).to_be_visible()
    button(page, "Next puzzle").dblclick()
    expect(page.locator(".task h2")).to_contain_text("What is your move?")
    button(page, "play slot 1").click()
    expect(page.get_by_text("0 of 2 solved · 0 to go")).to_be_visible()


def test_puzzles_are_narrowed_and_remembered_on_a_phone(dashboard, new_page):
    library = Library(dashboard.library)
    games = [oddly_named(), thrown_five(players=("Cy", "Di"))]
    library.import_games(games[:1], NO_CONVENTIONS)
    library.import_games(games[1:], Settings(conventions="hgroup-1"))
    page = new_page(**PHONE)
    visit(page, f"{dashboard.url}/practice")
    choose(page, "Player", "Di")
    page.wait_for_url("**player=Di")
    choose(page, "Convention", "Chop")
    expect(page.get_by_text("1 to go", exact=True)).to_be_visible()
    expect(page.locator(".task h2")).to_contain_text("You are Di.")
    button(page, "discard slot 5").click()
    expect(page.get_by_text("1 to try again")).to_be_visible()

    address, page = page.url, new_page(**PHONE)  # another browser, and so another sitting
    visit(page, address)
    expect(page.get_by_text("0 to go · 1 to try again")).to_be_visible()
    button(page, "clue Cy 1").click()
    expect(page.get_by_text("1 of 1 solved · 0 to go", exact=True)).to_be_visible()
    page.reload()
    expect(page.get_by_text("All solved")).to_be_visible()
    visit(page, f"{dashboard.url}/practice?convention=bluff")
    expect(page.get_by_text("No puzzle matches")).to_be_visible()


def test_a_blind_play_that_happens_to_work_is_not_solved(dashboard, page):
    game = build_game("r1 y1 g1 b1 p1", "r5 r2 y2 g2 b1", moves=OPENING)
    Library(dashboard.library).import_games([replace(game, players=("Ed", "Flo"))], NO_CONVENTIONS)
    visit(page, f"{dashboard.url}/practice?player=Flo")
    button(page, "play slot 1").click()
    expect(page.locator(".options")).to_contain_text("plays the blue 1")
    expect(page.get_by_text("its chance of playing was 25%")).to_be_visible()
    expect(page.get_by_text("0 of 1 solved")).to_be_visible()


def test_outdated_reviews_are_flagged_and_brought_up_to_date(dashboard, new_page):
    library, page = Library(dashboard.library), new_page(**PHONE)
    game = replace(thrown_five(), players=("Old", "Stale"))
    library.import_games([game])
    library.annotations.save_team(StoredTeam("Us", game.players, "basics"))
    visit(page, f"{dashboard.url}/practice")
    flag = page.get_by_text("conventions have changed since the review of 1 game")
    expect(flag).to_be_visible()
    button(page, "Bring up to date").click()
    expect(flag).to_have_count(0)
    expect(button(page, "Cancel")).to_have_count(0)
    expect(page.locator(".task h2")).to_be_visible()
    library.delete([game.game_id])
