import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from hanabi_logs.library import Library
from tests.board.games import ODD_NAMES
from tests.dashboard.board_page import (
    PHONE,
    button,
    expect_no_markup,
    expect_on_screen,
    expect_turn,
    watch_for_trouble,
)
from tests.dashboard.serving import choose, serve, visit


def click(page, *names):
    for name in names:
        button(page, name).click()


def type_move(page, line):
    page.get_by_label("Type a move").clear()
    page.keyboard.type(line + "\n")


def start(page, url, players):
    """A game of one move, in which the first player's cards are unnamed."""
    visit(page, f"{url}/record")
    page.get_by_label("Players").fill(players)
    click(page, "Start")
    type_move(page, "Bob holds r1 g2 b3 y4 w5")
    expect(page.get_by_label("Bob, slot 1: red 1")).to_be_visible()
    click(page, "clue Bob red")
    expect_turn(page, 1)
    expect(page).to_have_url(re.compile("draft="))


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
    expect_turn(page, 2)
    expect_no_markup(page)
    click(page, "Save and review")
    expect(page.locator(".review .title")).to_contain_text(f"{odd} and Bob")
    games = Library(dashboard.library).scan("games").select("players", "turns", "stack_score")
    assert games.collect().rows() == [([odd, "Bob"], 2, 1)]
    assert not trouble


def test_saving_again_after_naming_the_cards_leaves_one_game(dashboard, page):
    library = Library(dashboard.library)
    before = library.num_games
    start(page, dashboard.url, "Dora, Bob")
    expect(page.locator(".warning")).to_contain_text("5 unnamed cards")
    click(page, "Save and review")
    expect(page.locator(".review h1")).to_have_text(re.compile(r"Dora and Bob, .+ \d\d:\d\d"))
    page.go_back()
    type_move(page, "Dora holds r2 r3 r4 r5 g1")
    expect(page.locator(".warning")).to_be_hidden()
    click(page, "Save and review")
    expect(page.locator(".review").get_by_label("Dora, slot 1: red 2")).to_be_visible()
    assert library.num_games == before + 1


def test_a_new_game_keeps_the_last_until_it_is_discarded(dashboard, page):
    start(page, dashboard.url, "Alice, Bob")
    click(page, "New game")
    page.get_by_label("Players").fill("Eve, Bob")
    click(page, "Start")
    type_move(page, "Bob holds r1 g2 b3 y4 w5")
    expect(button(page, "Undo")).to_be_visible()
    click(page, "New game")
    expect(page.locator(".drafts .pill")).to_have_text(["not saved"] * 2)
    for answer, left in (("dismiss", 2), ("accept", 1)):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        button(page, "Discard").first.click()
        expect(page.locator(".drafts .pill")).to_have_count(left)
    click(page, "Resume the last game")
    expect(page.locator(".move.current")).to_contain_text("Alice clues Bob red")


def test_a_tab_left_behind_does_not_overwrite_the_game(dashboard, browser):
    with browser.new_context() as context:
        one, other = context.new_page(), context.new_page()
        start(one, dashboard.url, "Alice, Bob")
        other.goto(one.url)
        type_move(other, "Bob plays 1")
        expect_turn(other, 2)
        type_move(one, "Bob discards 5")
        expect(one.locator(".fault")).to_contain_text("Another tab")
        expect(one.locator(".move.current")).to_contain_text("Bob plays red 1")


def edit_text(page, old, new):
    click(page, "Edit as text")
    box = page.get_by_label("The game so far")
    box.fill(box.input_value().replace(old, new))
    return box


def test_mended_text_keeps_other_tabs_moves_the_conventions_and_the_title_true(dashboard, browser):
    with browser.new_context() as context:
        one, other = context.new_page(), context.new_page()
        start(one, dashboard.url, "Alcie, Bob")
        choose(one, "Conventions", "basics")
        one.wait_for_function("Object.values(localStorage).join().includes('basics')")
        other.goto(one.url)
        expect(other.get_by_role("combobox", name="Conventions")).to_have_value(
            re.compile("basics")
        )
        type_move(one, "Bob plays 1 draws r2")
        click(one, "Save and review")
        expect(one.locator(".review h1")).to_contain_text("Alcie and Bob")
        one.go_back()

        box = edit_text(other, "Alcie", "Alice")
        type_move(one, "Alcie clues Bob green")
        expect_turn(one, 3)
        click(other, "Apply")
        expect(other.locator(".text-editor .fault")).to_contain_text("Alcie")
        box.fill(box.input_value().replace("Alcie", "Alice"))
        click(other, "Apply")
        expect(box).to_be_hidden()
        expect_turn(other, 3)
        click(other, "Save and review")
        expect(other.locator(".review .title")).to_contain_text(re.compile("Alice and Bob.+basics"))


def test_no_move_is_dropped_silently_when_the_server_restarts(page, tmp_path):
    page.clock.install()
    with serve(tmp_path) as first:
        start(page, first.url, "Alice, Bob")
    type_move(page, "Bob plays 1")
    page.clock.fast_forward("00:20")
    expect(page.locator(".fault")).to_contain_text("has not answered")
    expect(page.get_by_label("Type a move")).to_have_value("Bob plays 1")
    with serve(tmp_path, port=urlsplit(first.url).port):
        page.locator("[data-test-connection-state=CONNECTED]").wait_for()
        click(page, "Add")
        expect_turn(page, 2)


def test_the_pad_and_save_are_on_a_phones_screen(dashboard, new_page):
    page = new_page(**PHONE)
    start(page, dashboard.url, "Alice, Bob, Cathy")
    for scrolled_to in (page.get_by_role("heading", name="Record"), page.locator(".centre")):
        scrolled_to.evaluate("element => element.scrollIntoView()")
        expect_on_screen(button(page, "play slot 1"), button(page, "Save and review"))

    slot = button(page, "play slot 2").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(slot["x"] + 10, slot["y"] + 10)
    expect(page.locator(".entry-pad h2")).to_contain_text("Which card does Bob draw?")


def test_the_review_opens_though_the_first_click_on_its_link_is_lost(dashboard, page):
    start(page, dashboard.url, "Alice, Bob")
    page.evaluate(
        """() => document.addEventListener("click", function lose(event) {
            if (!event.target.closest?.(".st-key-onward")) return;
            event.preventDefault();
            event.stopPropagation();
            window.wasLost = true;
            document.removeEventListener("click", lose, true);
        }, true)"""
    )
    click(page, "Save and review")
    expect(page.locator(".review h1")).to_contain_text("Alice and Bob")
    assert page.evaluate("window.wasLost")
