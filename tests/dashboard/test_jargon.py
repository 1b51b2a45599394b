"""Jargon explains itself, and is not shown to a team without written conventions."""

import re
from dataclasses import replace

import msgspec
import pytest
from playwright.sync_api import expect

from hanabi_logs.conventions.learning.learned import learned_alone
from hanabi_logs.conventions.model.habits import Discards, Habits
from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings
from hanabi_logs.views.glossary import TERMS, terms_in
from hanabi_logs.views.review_text import review_text
from tests.board.games import BOBS_NEWEST, reviewed, two_saved_or_finessed
from tests.dashboard.board_page import PHONE, expect_on_screen

MEANINGS = {term.name: term.meaning for term in TERMS}
# With those of tooltips, and those for a screen reader.
ALL_WORDS = """root => [root.innerText, ...[...root.querySelectorAll("*")].flatMap(
    one => ["title", "aria-label", "aria-description"].map(name => one.getAttribute(name))
)].join(" ")"""


@pytest.fixture(scope="module")
def review():
    """Its players, a note and the reasoning all have jargon for words."""
    game = replace(
        two_saved_or_finessed(),
        players=("Pace", "Mr Bluff", "tempo"),
        notes=((), ("",) * BOBS_NEWEST + ("an ejection",), ()),
        reasoning=("I like an ignition.",),
    )
    return reviewed(game, Settings(conventions="hgroup-2"))


def test_every_term_is_found_by_its_own_name():
    assert all(terms_in([f"It is a {term.name}."]) == [term] for term in TERMS)
    assert terms_in(["Promptly, Chopin chose to save space."]) == []


def test_a_term_explains_itself_on_hover_and_users_words_are_never_terms(open_report, review):
    page = open_report(review, turn=1)
    tip = page.get_by_role("tooltip")
    page.locator(".board-key .jargon", has_text="focus").hover()
    expect(tip).to_contain_text(MEANINGS["focus"])
    page.locator("h1").hover()
    expect(tip).to_have_count(0)
    page.locator(".turn .jargon[tabindex]").first.focus()
    expect(tip).to_be_visible()

    page.locator(f'.slot[data-order="{BOBS_NEWEST}"] .card').click()
    expect(page.locator(".note")).to_contain_text("an ejection")
    expect(page.locator(".turn")).to_contain_text("I like an ignition.")
    expect(page.locator(".turn")).to_contain_text("tempo")
    marked = set(page.locator(".jargon").all_inner_texts())
    assert "chop" in marked and not marked & {"Pace", "Bluff", "tempo", "ejection", "ignition"}


def test_a_tap_explains_a_term_and_still_opens_a_card(open_report, review):
    page = open_report(review, turn=1, **PHONE)
    tip = page.get_by_role("tooltip")
    page.locator(".slot .jargon", has_text="chop").first.tap()
    page.locator(".inspector .jargon", has_text="chop").tap()
    expect(tip).to_contain_text(MEANINGS["chop"])
    expect_on_screen(tip)
    page.locator("h1").tap()
    expect(tip).to_have_count(0)
    page.locator(".convention a .jargon").first.tap()
    expect(tip).to_be_visible()
    assert len(page.context.pages) == 1


def test_a_team_without_written_conventions_is_shown_no_jargon(open_report):
    game = replace(two_saved_or_finessed(), notes=((), ("",) * BOBS_NEWEST + ("f",), ()))
    tidy = (Habits(Discards.OLDEST),) * len(game.players)
    learned = msgspec.structs.replace(learned_alone(Replay(game)), habits=tidy)
    review = reviewed(game, Settings(conventions="table", learned=learned))
    page, shown = open_report(review, turn=0, **PHONE), [review_text(review)]
    for _ in range(game.turns + 1):
        page.locator(".slot:has(.belief) .card").first.dispatch_event("click")
        shown.append(page.locator(".hanabi").evaluate(ALL_WORDS))
        page.keyboard.press("Escape")
        page.keyboard.press("ArrowRight")
    assert "Spare discards" in shown[-1] and "believes: next out" in shown[1]
    assert re.findall(r"(?i)\b(?:chop|finess|focus|prompt|pace|tempo).*", "\n".join(shown)) == []
