"""The Games page, as a user walks it."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hanabi_logs.formats import write_json, write_link
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from tests.building import random_game
from tests.dashboard.serving import ODD_NAMES, choose, expect_no_markup, serve, settle, visit
from tests.formats.fake_site import FakeSite

QUICK = Settings(quick=True)


def game(seed, **fields):
    return replace(random_game(seed), source_id=str(seed), **fields)


def upload(page, files):
    payloads = [
        {"name": name, "mimeType": "application/json", "buffer": content}
        for name, content in files.items()
    ]
    page.locator("input[type=file]").set_input_files(payloads)


def titles(page):
    return page.locator(".hl-title")


def act(page, action):
    page.locator(".st-key-games-actions").get_by_role("button").click()
    page.get_by_role("menuitem", name=action).click()
    return page.get_by_role("dialog")


@pytest.fixture(scope="module")
def site():
    with FakeSite() as running:
        yield running


@pytest.fixture(scope="module")
def dashboard(browser, site, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("library"), HANABI_LOGS_SERVER=site.address) as running:
        yield running


@pytest.fixture
def library(dashboard):
    """The dashboard's library, emptied."""
    library = Library(dashboard.library)
    library.delete(library.scan("games").collect()["game_id"])
    return library


def test_an_empty_library_offers_the_samples_and_takes_them_away(page, dashboard, library):
    visit(page, dashboard.url)
    page.get_by_role("button", name="Load the sample games").click()
    expect(page.get_by_text("played by bots and not by people")).to_be_visible()
    assert len(library.annotations.tags()) == library.num_games > 10
    page.get_by_role("button", name="Remove the samples").click()
    page.get_by_role("button", name=f"Delete {library.num_games} games").click()
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_one_game_uploaded_or_pasted_leads_to_its_review(page, dashboard, library):
    visit(page, dashboard.url)
    upload(page, {"friday.json": write_json(game(1))})
    page.wait_for_url(f"**/review?game={game(1).game_id}*")
    settle(page)
    page.get_by_role("link", name="Games").first.click()
    page.get_by_role("tab", name="Paste").click()
    page.get_by_role("textbox", name="A game's JSON").fill(write_link(game(2)))
    page.get_by_role("button", name="Add pasted games").click()
    page.wait_for_url("**/review?game=*")
    assert library.num_games == 2 and game(1).game_id not in page.url


def test_refusals_have_reasons_and_names_stay_text(page, dashboard, library):
    illegal = json.loads(write_json(game(3)))
    illegal["actions"][0] = {"type": 0, "target": 7}
    odd_file = "<b>x<b> *y* :red[z].json"
    visit(page, dashboard.url)
    files = {
        "good.json": write_json(game(1, players=ODD_NAMES)),
        odd_file: json.dumps(illegal).encode(),
        "cut short.json": write_json(game(2))[:200],
    }
    upload(page, files)
    report = page.locator(".st-key-import-report")
    expect(report).to_contain_text("Added 1 game; 2 refused")
    expect(report).to_contain_text(f"{odd_file}, game 3")
    expect(report).to_contain_text("turn 1: Alice plays card 7, which is in Bob's hand")
    expect(report).to_contain_text("cut short.json")
    expect(page.locator(".hl-game")).to_contain_text(", ".join(ODD_NAMES))

    page.get_by_role("button", name="Edit").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox", name="Title").fill(ODD_NAMES[0])
    choose(dialog, "Tags", ODD_NAMES[1])
    dialog.get_by_role("button", name="Save").click()
    expect(titles(page)).to_have_text([ODD_NAMES[0]])
    expect(page.locator(".hl-tag")).to_have_text([ODD_NAMES[1]])
    expect(act(page, "Delete")).to_contain_text(ODD_NAMES[0])
    expect_no_markup(page)


def test_download_by_name(page, dashboard, library, site):
    site.add(game(41), 41, "2025-03-07T20:00:00Z")
    visit(page, dashboard.url)
    page.get_by_role("tab", name="Download").click()
    page.get_by_role("textbox", name="Players' names").fill("Alice, Bob, 42")
    page.get_by_role("button", name="Download games").click()
    expect(page.locator(".st-key-import-report")).to_contain_text("game 42: the server answers 404")
    expect(page.locator(".hl-game")).to_contain_text(["07 Mar 2025"])
    assert library.num_games == 1


def test_search_tag_alias_review_again_and_delete(page, dashboard, library):
    others = [game(seed, players=("al_99", "Dan", "Eve")) for seed in (21, 22)]
    library.import_games([*map(game, range(1, 17)), *others], QUICK)
    visit(page, dashboard.url)
    page.get_by_role("button", name="Page 2").click()
    expect(titles(page)).to_have_text(["Game 3", "Game 2", "Game 1"])
    page.get_by_role("searchbox").fill("DAN")
    page.keyboard.press("Enter")
    expect(titles(page)).to_have_text(["Game 22", "Game 21"])

    dialog = act(page, "Tag")
    choose(dialog, "Add tags", "league")
    dialog.get_by_role("button", name="Save").click()
    expect(page.locator(".hl-tag")).to_have_text(["league"] * 2)
    act(page, "Review again").get_by_role("button", name="Review 2 games").click()
    expect(page.get_by_text("quick import")).to_have_count(0)

    page.get_by_role("button", name="Aliases").click()
    choose(dialog, "Names", "al_99")
    dialog.get_by_role("textbox", name="Known as").fill("Alice")
    dialog.get_by_role("button", name="Join").click()
    expect(page.locator(".hl-game").first).to_contain_text("Alice, Dan, Eve")

    page.locator(f".st-key-tick-{others[0].game_id} label").click()
    expect(page.get_by_role("button", name="Change 1 ticked")).to_be_visible()
    act(page, "Delete").get_by_role("button", name="Cancel").click()
    expect(dialog).to_have_count(0)
    assert library.num_games == 18
    act(page, "Delete").get_by_role("button", name="Delete 1 game").click()
    expect(titles(page)).to_have_text(["Game 22"])
    assert library.num_games == 17


def test_two_tabs_and_an_import_share_a_library(new_page, dashboard, library):
    library.import_games([game(1), game(2)], QUICK)
    first, second = new_page(), new_page()
    for tab in (first, second):
        visit(tab, dashboard.url)
        tab.locator(f".st-key-edit-{game(2).game_id} button").click()
    first.get_by_text("Delete this game").click()
    first.get_by_role("button", name="Delete 1 game").click()
    expect(titles(first)).to_have_text(["Game 1"])
    library.import_games([game(3)], QUICK)
    second.get_by_role("textbox", name="Title").fill("Too late")
    second.get_by_role("button", name="Save").click()
    expect(titles(second)).to_have_text(["Game 3", "Game 1"])

    for tab, seeds in ((first, (4, 5)), (second, (5, 6))):
        upload(tab, {f"{seed}.json": write_json(game(seed)) for seed in seeds})
    for tab in (first, second):
        expect(tab.locator(".st-key-import-report")).to_contain_text("Added")
        settle(tab)
    assert sorted(library.scan("games").collect()["source_id"]) == ["1", "3", "4", "5", "6"]
