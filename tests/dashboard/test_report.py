import re

import pytest
from playwright.sync_api import expect

from hanabi_logs.formats import parse_notation
from hanabi_logs.review import Settings
from hanabi_logs.views.report import notebook_html
from tests.board.games import ODD_NAMES, ODD_NOTE, RED_FIVE, oddly_named, reviewed
from tests.building import random_game
from tests.dashboard.board_page import (
    PHONE,
    button,
    expect_no_markup,
    expect_on_screen,
    expect_turn,
    swipe,
    watch_for_trouble,
)

ODD, CROWDED, HALF_SEEN, UNDER_CONVENTIONS = range(4)


@pytest.fixture(scope="module")
def reviews():
    crowded = random_game(1, 6, variant="Rainbow & Black Powder (7 Suits)")
    return [
        reviewed(oddly_named()),
        reviewed(crowded, Settings(quick=True)),
        reviewed(parse_notation("Alice holds ? ? ? ? ?\nBob holds r1 g2 b3 y4 p5")),
        reviewed(oddly_named(), Settings(conventions="hgroup-1")),
    ]


def test_the_keys_and_the_graph_move_through_the_game(open_report, reviews):
    page, last = open_report(*reviews, turn=0), reviews[ODD].replay.game.turns
    steps = [("ArrowRight", 1), ("]", 3), ("ArrowLeft", 2), ("End", last), ("[", last - 2)]
    for key, turn in [*steps, ("]", last), ("]", last), ("Home", 0)]:
        page.keyboard.press(key)
        expect_turn(page, turn)
    width = page.locator(".plot").bounding_box()["width"]
    page.locator(".plot").click(position={"x": width * 10 / last, "y": 50})
    expect_turn(page, 10)
    expect(page).to_have_url(re.compile("#game=1&turn=10$"))


def test_autoplay_runs_until_it_is_stopped(open_report, reviews):
    page = open_report(reviews[ODD], turn=0)
    page.clock.install(time=0)
    page.clock.pause_at(1_000)
    page.keyboard.press("Space")
    page.clock.run_for(2_500)
    expect_turn(page, 3)
    page.keyboard.press("Space")
    page.clock.run_for(5_000)
    expect_turn(page, 3)


def test_a_finding_leads_to_its_turn_and_its_better_line(open_report, reviews):
    page = open_report(reviews[ODD], turn=0)
    page.locator(".entry").click()
    expect_turn(page, 2)
    expect(page.locator(".finding")).to_contain_text("discarded the red 5")
    expect(button(page, "Try another move")).to_have_count(0)
    button(page, "Better line").click()
    page.keyboard.press("End")
    expect(page.locator(".score")).to_have_text("25")
    page.keyboard.press("Escape")
    expect_turn(page, 2)
    expect(page.locator(".score")).to_contain_text("max 24")


def test_names_and_notes_stay_text(open_report, reviews):
    page = open_report(*reviews, turn=1)
    page.locator(f'[data-order="{RED_FIVE}"]').click()
    expect(page.locator(".name")).to_have_text(list(ODD_NAMES))
    expect(page.locator(".note")).to_contain_text(ODD_NOTE)
    expect(page.locator("option").first).to_contain_text(ODD_NAMES[1])
    assert page.locator("script").count() == 1
    expect_no_markup(page)


def test_a_seats_view_hides_its_cards_the_future_and_the_notes_of_others(open_report, reviews):
    page = open_report(reviews[ODD], turn=1)
    button(page, ODD_NAMES[0]).click()
    expect(page.locator(".hand").first.locator(".card.back")).to_have_count(5)
    expect(page.locator(".hand").last.locator(".card.back")).to_have_count(0)
    expect(page.locator(".noted")).to_have_count(0)
    expect(page.get_by_text("discards red 5")).to_be_hidden()


def test_the_grid_shows_what_clues_and_counting_leave(open_report, reviews):
    page = open_report(reviews[ODD], turn=1)
    page.locator(f'[data-order="{RED_FIVE}"]').click()
    expect(page.locator(".inspector .cell.possible")).to_have_count(5)
    page.locator('[data-order="0"]').click()
    expect(page.locator(".inspector .cell.counted")).to_have_count(1)  # the red 5, which is on show
    button(page, "Grids").click()
    expect(page.locator(".slot .grid")).to_have_count(10)


def test_conventions_add_beliefs_and_the_clues_reading(open_report, reviews):
    page = open_report(*reviews, game=UNDER_CONVENTIONS + 1, turn=1)
    expect(page.locator(".clue-reading")).to_contain_text("save")
    expect(page.locator(".slot .belief", has_text="chop")).to_have_count(2)
    expect_no_markup(page)


def test_the_chooser_changes_game_and_unknown_cards_stay_face_down(open_report, reviews):
    page = open_report(*reviews, turn=3)
    page.get_by_role("combobox").select_option(index=HALF_SEEN)
    expect(page.get_by_label("unknown card")).to_have_count(5)
    expect(page.get_by_role("link")).to_have_count(0)


def test_six_players_and_seven_suits_fit_a_phone(open_report, reviews):
    page = open_report(reviews[CROWDED], turn=30, viewport={"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    shapes = page.locator(".pile > .card .shape")
    assert len(set(shapes.evaluate_all("all => all.map(s => getComputedStyle(s).clipPath)"))) == 7


def test_on_a_phone_a_tapped_finding_brings_up_its_explanation(open_report, reviews):
    page = open_report(reviews[ODD], turn=0, **PHONE)
    page.locator(".entry").tap()
    expect_on_screen(page.locator(".finding"))


def test_only_a_tap_or_a_sideways_swipe_on_the_graph_changes_the_turn(open_report, reviews):
    page, last = open_report(reviews[ODD], turn=1, **PHONE), reviews[ODD].replay.game.turns
    plot = page.locator(".plot")

    def point(share):
        plot.scroll_into_view_if_needed()
        box = plot.bounding_box()
        return box["x"] + share * box["width"], box["y"] + 30

    swipe(page, point(0.5), by=(point(1)[0] - point(0.5)[0], 3))
    expect_turn(page, last)
    page.touchscreen.tap(*point(10 / last))
    expect_turn(page, 10)
    start, scrolled = point(0.8), page.evaluate("scrollY")
    swipe(page, start, by=(4, 80))
    page.wait_for_function(f"() => scrollY < {scrolled}")
    expect_turn(page, 10)


def test_a_notebook_shows_the_turn_asked_for(page, reviews):
    trouble = watch_for_trouble(page)
    page.set_content(notebook_html(reviews[ODD], turn=2))
    frame = page.frame_locator("iframe")
    expect_turn(frame, 2)
    frame.get_by_label("Last turn").click()
    expect_turn(frame, reviews[ODD].replay.game.turns)
    assert not trouble
