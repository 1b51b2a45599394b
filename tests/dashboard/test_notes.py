from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hanabi_logs.review import Settings
from hanabi_logs.rules import Move
from tests.board.games import reviewed
from tests.building import build_game
from tests.dashboard.board_page import PHONE, button, expect_no_markup

RED_ONE = 9  # its order: Bob's slot 1


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_a_note_that_differs_stands_beside_our_belief_but_in_no_seats_view(open_report, screen):
    game = build_game("y4 b4 g4 p4 y3", "g3 y3 p3 b3 r1", moves=[Move.color_clue(1, 0)])
    game = replace(game, notes=((), ("",) * RED_ONE + ("<img src=x> | r2",)))
    game = replace(game, reasoning=("Bob's <img src=x> is the red 1",))
    page = open_report(reviewed(game, Settings(conventions="hgroup-1")), turn=1, **screen)
    ours = "As we read it, Bob took it for the red 1."
    expect(page.locator(".evidence", has_text="Bob's note on their own red 1")).to_contain_text(
        ours
    )
    expect(page.locator(".reasoning")).to_have_text("Bob's <img src=x> is the red 1")
    page.locator(".slot", has_text="≠").click()
    expect(page.locator(".inspector")).to_contain_text(f"<img src=x> | r2≠ {ours}")
    expect_no_markup(page)
    button(page, "Bob").click()
    expect(page.get_by_text(ours)).to_have_count(0)
    expect(page.locator(".reasoning")).to_have_count(0)
    expect(page.locator(".noted")).to_have_count(0)
