import re

from playwright.sync_api import expect

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from tests.dashboard.board_page import (
    PHONE,
    button,
    expect_no_markup,
    expect_on_screen,
    expect_turn,
    watch_for_trouble,
)
from tests.dashboard.serving import go_to
from tests.evaluation.endings import ALICES_CHOICE, PROFILE, hasty_ending
from tests.formats.test_positions import ENDING

TAPS = (
    *("red 5", "yellow 5", "green 5", "blue 5", "purple 3", "Cards left", "1", "Bob is to move"),
    *["Clues: fewer"] * 6,
    *("Alice, slot 1: unknown card", "purple 5", "red 2", "green 1", "blue 1", "yellow 2"),
    *("Bob, slot 1: unknown card", "told purple", "told 4"),
)


def best_move(page):
    return page.locator(".candidates .listed-move").first


def expect_no_sideways_scroll(page):
    widths = page.locator(".hanabi").evaluate("board => [board.scrollWidth, board.clientWidth]")
    assert widths[0] <= widths[1]


def test_a_position_is_tapped_in_on_a_phone_tried_and_sent_to_a_friend(dashboard, new_page):
    page = new_page(**PHONE)
    trouble = watch_for_trouble(page)
    page.goto(f"{dashboard.url}/position")
    for name in TAPS:
        button(page, name).tap()
    expect_on_screen(button(page, "Bob, slot 1: unknown card"), button(page, "Analyse"))
    expect(page).to_have_url(re.compile(r"Clues:\+2.*purple%2C\+4&edit=1"))
    page.reload()
    button(page, "Analyse").tap()
    expect(best_move(page)).to_contain_text(re.compile("best.*Clue Alice (5|purple)"))
    expect_no_sideways_scroll(page)
    best_move(page).tap()
    expect(page.locator(".values h2")).to_contain_text("Alice's moves")
    button(page, "Copy link").tap()

    friend = new_page()
    friend.goto(page.get_by_label("Address to send").input_value())
    expect(friend.locator(".tried li")).to_contain_text("Bob clues Alice")
    button(friend, "Take back").click()
    expect(friend.locator(".values h2")).to_contain_text("Bob's moves")

    button(friend, "As text").click()
    typed = ENDING.replace("Alice", '"<b><img src=x>"')
    for text, fault in [
        (typed.replace("Clues", "Cleus"), "line 3: expected"),
        (typed.replace("r1 r1", "r4 r4"), "3 copies of the red 4"),
    ]:
        friend.get_by_label("The position as text").fill(text)
        button(friend, "Apply").click()
        expect(friend.locator("dialog .fault")).to_contain_text(fault)
    friend.get_by_label("The position as text").fill(typed)
    button(friend, "Apply").click()
    expect(best_move(friend)).to_contain_text("Clue <b><img src=x>")
    expect_no_markup(friend)
    friend.get_by_label("Conventions", exact=True).select_option("hgroup-1")
    expect(best_move(friend)).to_contain_text("A delayed play clue")
    button(friend, "Edit").click()
    friend.get_by_role("link", name="Clear").click()
    expect(button(friend, "Alice, slot 1: unknown card")).to_be_visible()
    friend.go_back()
    expect(friend.get_by_role("button", name="slot 1: purple 5")).to_be_visible()
    assert not trouble


def test_a_review_is_played_on_to_a_better_score_on_a_phone(dashboard, new_page):
    page, original = new_page(**PHONE), hasty_ending().replay
    trouble, library = watch_for_trouble(page), Library(dashboard.library)
    library.import_games([original.game], Settings(conventions=PROFILE))
    page.goto(f"{dashboard.url}/review?game={original.game.game_id}&turn={ALICES_CHOICE}")
    page.get_by_role("link", name="Play it on as Alice").tap()
    expect_turn(page, ALICES_CHOICE - 1)
    expect(page.locator(".hand.to-move .card:not(.back)")).to_have_count(0)
    expect_no_sideways_scroll(page)

    page.get_by_label("Warn me before a bad move").tap()
    button(page, "play slot 5").tap()
    expect(page.locator(".task")).to_contain_text("points behind the best move")
    button(page, "Make it anyway").tap()
    button(page, "Take back").and_(page.locator(":enabled")).tap()
    expect_turn(page, ALICES_CHOICE - 1)

    result, hint = page.locator(".result h1"), button(page, "Hint")
    while not result.count():
        hint.tap()
        best_move(page).tap()
        hint.or_(result).wait_for()
    score = original.outcome.score
    page.reload()
    expect(result).to_have_text(f"You made {score + 1} where the team made {score}.")
    expect(page.locator(".final-score b")).to_have_text(str(score + 1))
    button(page, "The original").tap()
    expect(page.locator(".final-score b")).to_have_text(str(score))
    assert Library(dashboard.library).scan("games").collect().height == 1
    assert not trouble


def test_a_new_deal_survives_a_reload_and_a_visit_to_another_page(dashboard, page):
    page.goto(f"{dashboard.url}/play")
    button(page, "Deal").click()
    page.get_by_role("button", name="clue Bob").first.dblclick()
    expect_turn(page, 3)
    page.reload()
    expect_turn(page, 3)
    go_to(page, "Position")
    go_to(page, "Play")
    page.get_by_role("link", name="Back to your last game").click()
    expect_turn(page, 3)
