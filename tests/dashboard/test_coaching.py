"""The Team page of a team that has no written conventions."""

import re

from playwright.sync_api import expect

from hanabi_logs.library import Library
from tests.dashboard.board_page import PHONE
from tests.dashboard.serving import ODD_NAMES, expect_no_markup, settle, visit
from tests.habits.teams import games_of

JARGON = re.compile(r"\b(chop|finesse|focus|prompt|pace|tempo)", re.IGNORECASE)


def test_a_pair_sees_its_habits_and_adopts_a_rule(dashboard, new_page):
    library = Library(dashboard.library)
    library.import_games(games_of(names=ODD_NAMES[:2]))
    page = new_page(**PHONE)
    visit(page, f"{dashboard.url}/team")
    expect(page.get_by_text("Where your habits clash")).to_be_visible()
    expect(page.get_by_text("Discards the newest unmarked card")).to_be_visible()
    settle(page)
    expect_no_markup(page)
    assert not JARGON.search(page.get_by_test_id("stMain").inner_text())

    rule = page.locator(".st-key-panel-rule-one_card_means_play")
    rule.get_by_role("button", name="Adopt this rule").click()
    expect(rule).to_contain_text("Your rule")
    page.reload()
    expect(rule).to_contain_text("Add your next games")
    page.locator(".st-key-clash-0").get_by_role("button").click()
    expect(page.get_by_role("dialog").get_by_role("link").first).to_contain_text("turn")
    page.keyboard.press("Escape")
    rule.get_by_role("button", name="Drop this rule").click()
    expect(rule).to_contain_text("Try this first")
