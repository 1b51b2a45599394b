"""The Games page, as a user walks it."""

import json
import re
import threading
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from hanabi_logs.formats import write_json, write_link
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from tests.building import random_game
from tests.dashboard.board_page import expect_turn
from tests.dashboard.serving import ODD_NAMES, choose, expect_no_markup, go_to, serve, settle, visit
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


def report(page):
    return page.locator(".st-key-import-report")


def paste(page, text):
    page.get_by_role("tab", name="Paste").click()
    box = page.get_by_role("textbox", name="A game's JSON")
    box.fill(text)
    page.get_by_role("button", name="Add pasted games").click()
    return box


def download(page, words):
    page.get_by_role("tab", name="Download").click()
    page.get_by_role("textbox", name="Players' names").fill(words)
    page.get_by_role("button", name="Download games").click()


def search(page, words):
    page.get_by_role("searchbox").fill(words)
    page.keyboard.press("Enter")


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
    paste(page, write_link(game(2)))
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
    expect(report(page)).to_contain_text("Added 1 game; 2 refused")
    expect(report(page)).to_contain_text(f"{odd_file}, game 3")
    expect(report(page)).to_contain_text("turn 1: Alice plays card 7, which is in Bob's hand")
    expect(report(page)).to_contain_text("cut short.json")
    expect(page.locator(".hl-game")).to_contain_text(", ".join(ODD_NAMES))

    page.get_by_role("button", name="Edit").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox", name="Title").fill(ODD_NAMES[0])
    dialog.get_by_role("textbox", name="New tags").fill(ODD_NAMES[1])  # and no Enter
    dialog.get_by_role("button", name="Save").click()
    expect(titles(page)).to_have_text([ODD_NAMES[0]])
    expect(page.locator(".hl-tag")).to_have_text([ODD_NAMES[1]])
    expect(act(page, "Delete")).to_contain_text(ODD_NAMES[0])
    expect_no_markup(page)


def test_download_by_name(page, dashboard, library, site):
    site.add(game(41), 41, "2025-03-07T20:00:00Z")
    visit(page, dashboard.url)
    download(page, "Alice, Bob, 42")
    expect(report(page)).to_contain_text("game 42: the server answers 404")
    expect(page.locator(".hl-game")).to_contain_text(["07 Mar 2025"])
    assert library.num_games == 1
    visit(page, f"{dashboard.url}/review?game={game(41).game_id}&turn=2")
    replay = page.get_by_role("link", name="Open on")
    expect(replay).to_have_attribute("href", f"{site.address}/replay/41#3")


def test_search_tag_alias_review_again_and_delete(page, dashboard, library):
    others = [game(seed, players=("al_99", "Dan", "Eve")) for seed in (21, 22)]
    library.import_games([*map(game, range(1, 17)), *others], QUICK)
    visit(page, dashboard.url)
    page.get_by_role("button", name="Page 2").click()
    expect(titles(page)).to_have_text(["Game 3", "Game 2", "Game 1"])
    search(page, "DAN")
    expect(titles(page)).to_have_text(["Game 22", "Game 21"])

    dialog = act(page, "Tag")
    dialog.get_by_role("textbox", name="New tags").fill("league")
    dialog.get_by_role("button", name="Save").click()
    expect(page.locator(".hl-tag")).to_have_text(["league"] * 2)
    act(page, "Review again").get_by_role("button", name="Review 2 games").click()
    expect(page.get_by_text("quick import")).to_have_count(0)

    page.get_by_role("button", name="Aliases").click()
    choose(dialog, "Names", "al_99")
    dialog.get_by_role("textbox", name="Known as").fill("Dan")
    dialog.get_by_role("button", name="Join").click()
    expect(dialog).to_contain_text("sat at one table in 2 games")
    assert not library.annotations.aliases()
    dialog.get_by_role("textbox", name="Known as").fill("Alice")
    dialog.get_by_role("button", name="Join", exact=True).click()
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
        expect(report(tab)).to_contain_text("Added")
        settle(tab)
    assert sorted(library.scan("games").collect()["source_id"]) == ["1", "3", "4", "5", "6"]


def test_a_dialog_saves_only_what_was_changed_in_it(page, dashboard, library):
    (game_id,) = library.import_games([game(1)], QUICK).game_ids
    library.annotations.tag([game_id], "old")
    visit(page, dashboard.url)
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("textbox", name="New tags").fill("cup")
    library.annotations.rename(game_id, "Set meanwhile")
    library.annotations.untag([game_id], "old")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".hl-tag")).to_have_text(["cup"])
    expect(titles(page)).to_have_text(["Set meanwhile"])


def test_refused_text_stays_to_be_mended_and_the_game_gets_a_title(page, dashboard, library):
    typed = "Ann holds r1 g4 b2 y5 w1\nBen holds g1 b1 r2 y4 w3\nAnn clues Ben 1\nBen plays 9"
    visit(page, dashboard.url)
    box = paste(page, typed)
    expect(report(page)).to_contain_text("1 refused")
    expect(box).to_be_enabled()
    expect(box).to_have_value(typed)
    paste(page, typed.replace("plays 9", "plays 1 draws g2"))
    page.wait_for_url("**/review?game=*")
    settle(page)
    go_to(page, "Games")
    expect(titles(page)).to_have_text([re.compile("Pasted: Ann, Ben, . of 25")])
    page.get_by_role("tab", name="Paste").click()
    expect(box).to_have_value("")


def test_a_pasted_address_is_fetched_along_with_links(page, dashboard, library, site):
    site.add(game(93, players=("Ida", "Jo", "Kit")), 9003)
    visit(page, dashboard.url)
    paste(page, f"Look at {site.address}/replay/9003#12, and\n{write_link(game(2))}")
    expect(report(page)).to_contain_text("Added 2 games.")
    expect(titles(page).first).to_have_text("Game 9003")


def test_a_slow_lone_game_opens_and_one_step_back_finds_the_filter(page, dashboard, library, site):
    site.add(game(94), 9004)
    library.import_games([game(88), game(94)], QUICK)
    gate = threading.Event()
    site.on_request = lambda: gate.wait(60)
    visit(page, f"{dashboard.url}/?search=Game+88")
    paste(page, "/replay/9004")
    expect(report(page).get_by_role("button", name="Cancel")).to_be_visible()
    gate.set()
    expect(page.get_by_test_id("stToast")).to_contain_text("has this deck and these moves")
    expect_turn(page, 0)
    page.go_back()
    expect(titles(page)).to_have_text(["Game 88"])


def test_a_download_outlives_the_page_and_can_be_cancelled(page, dashboard, library, site):
    for number in (51, 52):
        site.add(game(number, players=("Lu", "Mo", "Ned")), number)
    library.import_games([game(1), game(2)], QUICK)
    gate = threading.Event()
    site.on_request = lambda: "/export/" in site.requests[-1] and gate.wait(60)
    visit(page, dashboard.url)
    download(page, "Lu")
    expect(report(page)).to_contain_text("Downloaded 0 of 2")
    page.get_by_role("button", name="Cancel").click()
    expect(report(page)).to_contain_text("Stopping")
    gate.set()
    expect(report(page)).to_contain_text("Cancelled")
    assert library.num_games == 2

    gate.clear()
    download(page, "Lu")
    expect(report(page)).to_contain_text("Downloaded 0 of 1")
    search(page, "Cathy")
    page.wait_for_url("**search=Cathy")
    page.reload()
    expect(report(page)).to_contain_text("Downloaded 0 of 1")
    page.locator(f".st-key-edit-{game(2).game_id} button").click()
    page.get_by_role("textbox", name="Title").fill("Typed meanwhile")
    gate.set()
    expect(report(page)).to_contain_text("Added 2 games.")
    page.get_by_role("button", name="Save").click()
    expect(titles(page)).to_have_text(["Typed meanwhile", "Game 1"])
    assert library.num_games == 4


def test_cancel_ends_the_retries_and_the_next_download_keeps_to_its_number(
    page, dashboard, library, site
):
    for number in (71, 72, 73):
        site.add(game(number, players=("Ros", "Sam", "Ty")), number)
    site.script = [None, None, None, (503, "", {"Retry-After": 119})]
    visit(page, dashboard.url)
    download(page, "Ros")
    expect(report(page)).to_contain_text("Downloaded 2 of 3")
    while site.script:
        page.wait_for_timeout(50)
    page.get_by_role("button", name="Cancel").click()
    expect(report(page)).to_contain_text("Cancelled")
    assert site.requests.count("/export/71") == 1
    page.get_by_role("spinbutton", name="Newest games").fill("1")
    download(page, "Ros")
    expect_turn(page, 0)
    assert library.scan("games").collect()["source_id"].to_list() == ["73"]


def test_an_outage_is_no_refusal_and_deleted_games_stay_out(page, dashboard, library, site):
    for number in (61, 62, 63):
        site.add(game(number, players=("Oz", "Pam", "Quin")), number)
    site.script = [None, None, (503, "", {"Retry-After": 600})]
    visit(page, dashboard.url)
    download(page, "Oz")
    expect(report(page)).to_contain_text("Added 1 game.")
    expect(report(page)).to_contain_text("stopped with 2 games not fetched")
    expect(report(page)).not_to_contain_text("efused")

    library.delete(library.scan("games").collect()["game_id"])
    download(page, "Oz")
    expect(report(page)).to_contain_text("Left out 1 game that you had deleted")
    expect(titles(page)).to_have_text(["Game 61", "Game 62"])
    page.get_by_text("Bring back games that I deleted").click()
    download(page, "Oz")
    expect(titles(page)).to_have_text(["Game 63", "Game 61", "Game 62"])


def test_ticks_and_the_page_of_the_list_are_kept(page, dashboard, library):
    library.import_games(map(game, range(1, 18)), QUICK)
    visit(page, dashboard.url)
    page.locator(f".st-key-tick-{game(17).game_id} label").click()
    page.get_by_role("button", name="Page 2").click()
    page.locator(f".st-key-tick-{game(1).game_id} label").click()
    expect(page.get_by_role("button", name="Change 2 ticked")).to_be_visible()
    go_to(page, "Lab")
    page.go_back()
    expect(titles(page)).to_have_text(["Game 2", "Game 1"])
    expect(page.get_by_role("checkbox", name="Tick Game 1")).to_be_checked()
    search(page, "17")
    expect(page.get_by_role("button", name="2 ticked (1 outside the filters)")).to_be_visible()
    expect(act(page, "Delete")).to_contain_text("Game 1, Game 17")
    page.go_back()
    page.reload()
    expect(titles(page)).to_have_text(["Game 2", "Game 1"])


def test_a_filter_never_widens_unasked(page, dashboard, library):
    march = [game(day, played_at=datetime(2026, 3, day, 23, tzinfo=UTC)) for day in (1, 2, 3)]
    library.import_games([*march, game(4, players=("b0b", "Dan", "Eve"))], QUICK)
    library.annotations.alias(["b0b"], "Robert")
    library.annotations.tag([march[0].game_id], "cup")
    visit(page, f"{dashboard.url}/?player=b0b")
    expect(titles(page)).to_have_text(["Game 4"])

    visit(page, f"{dashboard.url}/?tag=cup")
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("dialog").get_by_text("cup", exact=True).click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text('No game in the library has the tag "cup"')).to_be_visible()
    expect(titles(page)).to_have_count(0)

    visit(page, f"{dashboard.url}/?since=2026-03-02&until=soon")
    expect(titles(page)).to_have_text(["Game 3", "Game 2"])
    expect(page.get_by_text("until=soon, which does not apply")).to_be_visible()
    expect(page.get_by_text("Left out for want of a date: 1 game")).to_be_visible()
    page.locator(".st-key-until").get_by_role("spinbutton").first.click()
    page.keyboard.type("20260302")
    page.get_by_role("heading", name="Library").click()
    expect(titles(page)).to_have_text(["Game 2"])
    assert "until=2026-03-02" in page.url
