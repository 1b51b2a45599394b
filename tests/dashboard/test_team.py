"""The Team page, on the sample season under odd names."""

import re
from dataclasses import replace

import polars as pl
import pytest
from playwright.sync_api import expect

from hanabi_logs import formats, stats
from hanabi_logs.library import Library
from hanabi_logs.resources import SAMPLES
from hanabi_logs.review import Settings
from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.rules import End, Stop
from hanabi_logs.views.team_words import convention_label
from hanabi_logs.wording import counted
from tests.board.games import NO_CONVENTIONS
from tests.building import random_game, with_moves
from tests.dashboard.board_page import PHONE
from tests.dashboard.serving import ODD_NAMES, choose, expect_no_markup, go_to, settle, visit

# A computed colour comes in many spellings, and a painted one in just one.
PAINT = """(element, property) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.fillStyle = getComputedStyle(element)[property];
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
}"""


@pytest.fixture(scope="module")
def library(dashboard):
    library = Library(dashboard.library)
    games = [game for path in sorted(SAMPLES.glob("*.jsonl")) for game in formats.read_path(path)]
    trios = [replace(game, players=ODD_NAMES) for game in games if len(game.players) == 3][:14]
    library.import_games(trios)
    duel = replace(random_game(1, players=2), players=ODD_NAMES[:2])
    library.import_games([duel, with_moves(duel, duel.moves[:9])], Settings(quick=True))
    return library


@pytest.fixture
def add_for_now(library):
    """Imports games that are deleted again after the test."""
    added = []
    yield lambda *given: added.extend(library.import_games(*given).game_ids)
    library.delete(added)


def contrast(first, second):
    """WCAG's ratio between two colours, each three channels from 0 to 255."""

    def luminance(color):
        linear = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in color]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


def season_of(library):
    return stats.Season(library, stats.catalogue(library))


def rows_of(page, figure):
    """The parts of a chart that can be clicked."""
    return page.locator(f".st-key-figure-{figure} path[aria-label*='Estimate: ']")


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def turns_in(page):
    return page.get_by_role("dialog").locator(".hl-turns a")


def close_panel(page):
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_costly_mistake_leads_to_its_turns_and_a_dismissal_elsewhere_shows(
    page, dashboard, library
):
    season = season_of(library)
    top = stats.costliest_mistakes(season).row(0, named=True)
    mistakes = season.charges.filter(stats.MISTAKE, kind=top["kind"])
    worst = stats.finding_turns(season, mistakes, limit=1).rows.row(0, named=True)
    visit(page, f"{dashboard.url}/team")
    card = page.locator(f".st-key-panel-mistake-{top['kind']}")
    expect(page.locator(".hl-takeaway h3").first).to_have_text(kind_words(top["kind"]).title)
    expect(page.get_by_text("Imported quickly, with no ledger: 2 games")).to_be_visible()
    costly = f"{top['costly']} costly"
    expect(card).to_contain_text(f"{top['costly']} of them costly")
    expect(page.locator(".st-key-figure-causes svg")).to_contain_text(costly)

    library.annotations.dismiss(worst["game_id"], worst["turn"], top["kind"])
    choose(page, "Team sizes", "3")
    expect(page.locator(".st-key-figure-luck svg").get_by_text("Dismissed")).to_be_visible()
    library.annotations.restore(worst["game_id"], worst["turn"])

    page.reload()
    expect(page.get_by_text(f"{len(season.reviewed)} games. Ranges")).to_be_visible()
    card.get_by_role("button", name=f"All {top['times']} turns").click()
    turns_in(page).first.click()
    page.wait_for_url(f"**/review?game={worst['game_id']}&turn={worst['turn']}")
    settle(page)


def test_the_points_given_up_lead_to_a_players_turns(page, dashboard, library):
    player = ODD_NAMES[2]  # not the first by name, who is shown already
    visit(page, f"{dashboard.url}/team?view=Points+given+up")
    expect(rows_of(page, "given-up")).to_have_count(3)
    choose(page, "Player in detail", player)
    page.wait_for_url("**whose=*")
    settle(page)
    expect(page.get_by_text("A trend takes 20 games.")).to_be_visible()
    rows_of(page, "given-up-kind").last.click()
    clues = stats.GivenUp(season_of(library)).turns(player, "clue", range(1, 100), limit=1)
    expect(page.get_by_role("dialog")).to_contain_text(f"{clues.total} in all")
    expect(page.get_by_role("dialog")).to_contain_text(clues.rows["text"][0])
    expect_no_markup(page)


def test_every_figure_leads_to_its_turns_and_names_stay_text(page, dashboard, library):
    season = season_of(library)
    visit(page, f"{dashboard.url}/team")
    panel = page.get_by_role("dialog")

    mistakes = stats.luck_and_error(season).row(0, named=True)
    for _ in range(2):  # the same bar works twice
        rows_of(page, "luck").first.click()
        expect(panel).to_contain_text(f"{mistakes['times']} in all")
        close_panel(page)

    open_tab(page, "Players")
    rates = stats.player_rates(season).filter(rate="mistakes", player=ODD_NAMES[1])
    expect(page.locator(".st-key-figure-mistakes svg").get_by_text(ODD_NAMES[2])).to_be_visible()
    page.locator(".st-key-mistakes-menu").get_by_role("button").click()
    expect(page.get_by_role("menuitem").first).to_have_text(re.compile(r"\*Bob\* .*:.?smile:"))
    expect_no_markup(page)
    page.get_by_role("menuitem").first.click()
    expect(panel).to_contain_text(f"{rates['events'].item()} in all")
    expect_no_markup(page)
    close_panel(page)

    open_tab(page, "Misread clues")
    pairs = stats.misread_clues(season)
    cells = rows_of(page, "misread")
    expect(cells).to_have_count(6)
    cells.nth(pairs["events"].arg_max()).click()
    expect(turns_in(page)).to_have_count(pairs["events"].max())
    expect(panel).to_contain_text("Misread clues")
    close_panel(page)

    page.locator(".st-key-tile-score button").click()
    expect(turns_in(page)).to_have_count(library.num_games - 1)  # one is in progress
    close_panel(page)
    open_tab(page, "Trend")
    choose(page, "Measure", "Mistakes per 100 moves")
    expect(page.locator(".st-key-figure-trend svg").get_by_text("Mistakes per")).to_be_visible()
    rows_of(page, "trend").first.click()
    expect(panel).to_contain_text(f"{season.reviewed['mistakes'].sum()} in all")
    close_panel(page)

    open_tab(page, "Same deal")
    expect(page.get_by_text("They part ways on turn 10.")).to_be_visible()
    expect(page.locator(".hl-attempt")).to_have_count(2)
    expect_no_markup(page)


def test_a_stop_and_a_strike_out_stand_apart_on_a_phone(new_page, dashboard, library, add_for_now):
    lost = replace(random_game(2, care=0.3), players=("Xan", "Yan", "Zan"))
    stopped = replace(with_moves(lost, lost.moves[:2]), stop=Stop(End.VOTE))
    add_for_now([lost, stopped], NO_CONVENTIONS)
    page = new_page(**PHONE)
    visit(page, f"{dashboard.url}/team?player=Xan")
    for account in ("Giving up", "Strike-outs"):
        expect(page.locator(".st-key-panel-apart")).to_contain_text(account)
        expect(page.locator(".st-key-panel-luck")).not_to_contain_text(account)
    page.locator(".st-key-apart-forfeit button").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Strike-outs")
    expect(turns_in(page).first).to_be_visible()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_conventions_show_how_they_fare_and_lead_to_practice(new_page, dashboard, library, screen):
    learning, page = stats.Learning(season_of(library)), new_page(**screen)
    visit(page, f"{dashboard.url}/team?view=Learning")
    tried = learning.conventions.filter(pl.col("tried") > 0)
    expect(rows_of(page, "understood")).to_have_count(len(tried))
    worst = (tried["chances"] - tried["events"]).arg_max()
    row = tried.row(worst, named=True)
    figures = f"{row['tried']} tried{row['events']} of {row['chances']} understood"
    expect(page.locator(".st-key-figure-understood svg")).to_contain_text(figures)
    rows_of(page, "understood").nth(worst).click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{row['tried']} in all")
    expect(page.get_by_role("dialog").locator(".hl-turns p").first).to_contain_text("Not underst")
    expect_no_markup(page)
    close_panel(page)

    name, mistakes = learning.to_study().select("convention", "mistakes").row(0)
    page.locator(f".st-key-study-{name} button").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{mistakes} in all")
    close_panel(page)
    page.locator(".st-key-panel-study").get_by_role("link", name="Practise").first.click()
    expect(page.get_by_role("combobox", name="Convention")).to_have_value(convention_label(name))
    expect(page.locator(".task h2")).to_contain_text("What is your move?")


def test_too_little_to_go_on(page, dashboard, library):
    visit(page, f"{dashboard.url}/team?size=2")
    expect(page.get_by_text("too few games for an interval").first).to_be_visible()
    expect(page.get_by_text("The mistakes that cost most")).to_have_count(0)
    number, score = season_of(library).reviewed.select("source_id", "score").row(-1)
    visit(page, f"{dashboard.url}/team?view=Trend&search={number}")
    expect(page.locator(".role-axis-label text").last).to_have_text(str(score))
    days = season_of(library).reviewed["played_at"].dt.date()
    visit(page, f"{dashboard.url}/team?since={days[-1]}&until={days[-1]}")
    expect(page.get_by_text(f"{counted((days == days[-1]).sum(), 'game')}. Ranges")).to_be_visible()
    page.get_by_role("searchbox").fill("no such game")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No game matches")).to_be_visible()


def test_back_and_a_bookmark_keep_the_filters_the_tab_and_the_measure(page, dashboard, library):
    def expect_the_choices():
        expect(page.get_by_text("14 games. Ranges")).to_be_visible()
        expect(page.locator(".st-key-figure-trend svg").get_by_text("Strike-outs")).to_be_visible()

    visit(page, f"{dashboard.url}/team")
    choose(page, "Team sizes", "3")
    open_tab(page, "Trend")
    choose(page, "Measure", "Strike-outs")
    expect_the_choices()
    expect(page.get_by_text("There is one point, for 14 games")).to_be_visible()
    first_day = season_of(library).reviewed["played_at"].min()
    expect(page.locator(".st-key-figure-trend svg")).to_contain_text(f"{first_day:%d %b}")
    for other in ("Games", "Lab"):
        go_to(page, other)
        page.go_back()
        expect_the_choices()
    page.reload()
    expect_the_choices()
    page.go_back()
    expect(page.locator(".st-key-figure-trend svg").get_by_text("Mean score")).to_be_visible()


def test_the_games_on_a_deal_are_chosen_the_teams_own_first(page, dashboard, library, add_for_now):
    ours = library.game(season_of(library).reviewed["game_id"][0])
    strangers = [replace(ours, players=(f"A{n}", f"B{n}", f"C{n}")) for n in range(7)]
    add_for_now(strangers, Settings(quick=True))
    attempts = page.locator(".hl-attempt")
    visit(page, f"{dashboard.url}/team?view=Same+deal")
    choose(page, "Deal", "8 games")
    expect(attempts).to_have_count(6)
    expect(attempts.first).to_contain_text(ODD_NAMES[2])
    page.locator(".st-key-compare").get_by_role("button", name=re.compile("Remove.*A6")).click()
    expect(attempts).to_have_count(5)
    page.reload()
    expect(attempts).to_have_count(5)
    expect(attempts.filter(has_text="A6")).to_have_count(0)
    page.locator(".st-key-compare").get_by_role("button", name="Clear").click()
    expect(page.get_by_text("Choose two games or more")).to_be_visible()
    for name in ("A6", "A2"):
        choose(page, "Games to compare", name)
    expect(attempts).to_have_count(2)

    visit(page, f"{dashboard.url}/team?view=Same+deal&player=A0")
    expect(attempts.first).to_contain_text("A0, B0, C0")


def test_twelve_names_fit_a_phone_and_links_show_in_the_dark(
    new_page, dashboard, library, add_for_now
):
    game = library.game(season_of(library).reviewed["game_id"][0])
    add_for_now([replace(game, players=(f"A{n}", f"B{n}", f"C{n}")) for n in range(3)])
    page = new_page(viewport={"width": 390, "height": 800}, color_scheme="dark")
    visit(page, f"{dashboard.url}/team?view=Misread+clues")
    expect(rows_of(page, "misread").first).to_be_visible()
    texts = page.locator(".st-key-figure-misread .role-mark text").all_text_contents()
    assert any(text.isdigit() for text in texts) and not any("…" in text for text in texts)
    assert any(re.fullmatch(r"\d+of\d+", text) for text in texts)  # a pair with too few clues

    page.locator(".st-key-tile-score button").click()
    ground = page.locator(".stApp").evaluate(PAINT, "backgroundColor")
    for text in (turns_in(page).first, page.locator(".hl-turns .hl-muted").last):
        assert contrast(text.evaluate(PAINT, "color"), ground) > 4.5


@pytest.mark.usefixtures("library")
def test_jargon_explains_itself_on_a_phone(dashboard, new_page):
    page = new_page(**PHONE)
    visit(page, f"{dashboard.url}/team?view=Learning")
    page.locator(".hl-explained .jargon", has_text="play clue").first.tap()
    expect(page.get_by_role("tooltip")).to_contain_text("asks for a card to be played")
    expect(page.get_by_role("tooltip")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("a .jargon")).to_have_count(0)
