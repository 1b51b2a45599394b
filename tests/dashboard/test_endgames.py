from playwright.sync_api import expect

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from tests.board.games import NO_CONVENTIONS, thrown_five
from tests.dashboard.board_page import button, watch_for_trouble
from tests.dashboard.serving import visit
from tests.evaluation.endings import ALICES_CHOICE, PROFILE, hasty_ending


def test_advice_leads_from_the_team_page_to_a_puzzle_and_on_to_the_forecast(dashboard, page):
    trouble, game = watch_for_trouble(page), hasty_ending().replay.game
    library = Library(dashboard.library)
    library.import_games([game], Settings(conventions=PROFILE))
    library.import_games([thrown_five()], NO_CONVENTIONS)

    visit(page, f"{dashboard.url}/team?view=Missed+chances")
    expect(page.get_by_role("heading", name="Playing instead of stalling")).to_be_visible()
    page.get_by_role("link", name="Practise these moves").click()
    expect(page.locator(".task h2")).to_contain_text("You are Alice.")
    button(page, "play slot 5").click()
    expect(page.locator(".outcome")).to_have_text("That is the move that was made")
    expect(page.locator(".finding.inaccuracy")).to_contain_text("A clue draws no card")
    page.get_by_text("Mistakes", exact=True).click()
    expect(page.locator(".task h2")).to_contain_text("You are Bob.")

    visit(page, f"{dashboard.url}/review?game={game.game_id}&turn={ALICES_CHOICE}")
    turns = library.review(game.game_id).turns
    before, after = (turns[turn].expected_score for turn in (ALICES_CHOICE - 1, ALICES_CHOICE))
    expect(page.locator(".graph .legend")).to_contain_text(f"expected {after:.1f}")
    expect(page.locator(".listed-move.made .loss.clear")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".graph .legend")).to_contain_text(f"expected {before:.1f}")
    assert not trouble
