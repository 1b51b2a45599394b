from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.rules import Move
from tests.board.games import (
    NO_CONVENTIONS,
    finesse,
    reviewed,
    thrown_five,
    with_other_hidden_cards,
)
from tests.building import build_game
from tests.dashboard.board_page import button
from tests.dashboard.serving import visit

# All that the board draws, with the details of each card and of the deck, in both styles.
DRAWN = """() => [...document.querySelectorAll("[aria-label=Knowledge] *")].flatMap((style) => {
  style.click();
  return [...document.querySelectorAll(".slot, .deck")].map((card) => {
    card.click();
    const parts = document.querySelectorAll(".felt, .inspector, .transport, .move.current span");
    return [...parts].map((part) => part.outerHTML).join();
  });
})"""


@pytest.fixture
def look(open_report):
    def at_the_end(game, name):
        page = open_report(reviewed(game, Settings(conventions="hgroup-2")), turn=game.turns)
        button(page, name).click()
        return page

    return at_the_end


def with_telling_notes(game):
    """Each player has noted, at some time, what every card was."""
    return replace(game, notes=(tuple(map(game.variant.short_name, game.deck)),) * 3)


@pytest.mark.parametrize("seat", range(3))
def test_changing_a_seats_hidden_cards_changes_nothing_drawn(look, seat):
    games = [with_telling_notes(g) for g in (finesse(), with_other_hidden_cards(finesse(), seat))]
    pages = [look(game, game.players[seat]) for game in games]
    assert pages[0].evaluate(DRAWN) == pages[1].evaluate(DRAWN)
    for page in pages:
        button(page, "Everyone").click()
    assert pages[0].locator(".felt").inner_html() != pages[1].locator(".felt").inner_html()


def test_a_seat_is_not_offered_the_clues_to_its_own_hand(page, dashboard):
    game = thrown_five()
    Library(dashboard.library).import_games([game], NO_CONVENTIONS)
    for seat, is_offered in ((1, True), (0, False)):
        visit(page, f"{dashboard.url}/review?game={game.game_id}&turn=2&seat={seat}")
        button(page, "Try another move").click()
        expect(button(page, "play slot 1")).to_be_visible()
        expect(button(page, "clue Alice 1")).to_have_count(int(is_offered))


def test_the_hole_hides_the_stacks_and_the_strikes(look):
    hands, hole = ("r1 r3 y3 y4 y5", "g1 g2 g3 g4 g5"), "Throw It in a Hole (5 Suits)"
    page = look(build_game(*hands, moves=map(Move.play, (0, 5, 1)), variant=hole), "Alice")
    expect(page.locator(".pile > .card.empty")).to_have_count(5)
    expect(page.locator(".token.strike, .discards .chip, .measure, .card .critical")).to_have_count(
        0
    )
    expect(page.locator(".score")).to_have_text("?")
    expect(page.locator(".move.current")).to_contain_text("Alice throws slot 5 in the hole")
    button(page, "Everyone").click()
    expect(page.locator(".token.strike.full")).to_have_count(1)


def test_a_duck_hides_the_clue(look):
    hands = "y1 y2 y3 y4 y5", "g2 g3 g4 g5 r1"
    page = look(build_game(*hands, moves=[Move.color_clue(1, 0)], variant="Duck (5 Suits)"), "Bob")
    expect(page.locator(".slot .flag")).to_have_text("quack")
    page.get_by_label("Bob, slot 1").click()
    expect(page.locator(".history")).to_have_text("clued quack on turn 1")
    expect(page.locator(".turn h2")).to_contain_text("Alice quacks at Bob (slot 1)")
