"""A shared dashboard: behind a password, and read-only."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect

from hanabi_logs.formats import write_json
from hanabi_logs.library import Library, StoredTeam
from tests.dashboard.board_page import button, expect_turn
from tests.dashboard.proxy import https_proxy
from tests.dashboard.serving import free_port, go_to, handshake, serve, settle, visit
from tests.library.samples import files_of, game

PASSWORD = "fünf & five=5%"
ROUTES = (
    "/",
    "/team",
    "/index.html",
    "/favicon.png",
    "/static/js/index.js",
    "/app/static/games.json",
    "/media/games.jsonl",
    "/component/board/index.html",
    "/_stcore/bidi-components/board/index.js",
    "/_stcore/health",
    "/_stcore/host-config",
    "/_stcore/metrics",
    "/_stcore/upload_file/session/file",
    "/_stcore/agent/interact",
)


@pytest.fixture(scope="module")
def dashboard(browser, tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("library"))
    library.import_games([game(0), game(1)])
    library.annotations.save_team(
        StoredTeam("Friday", ("Alice", "Bob"), "hgroup-1", add=("bluff",))
    )
    with serve(library.path, "--read-only", HANABI_LOGS_PASSWORD=PASSWORD) as running:
        yield running


@pytest.fixture
def client(dashboard):
    with httpx.Client(base_url=dashboard.url, trust_env=False, timeout=60) as opened:
        yield opened


def sign_in(page, password=PASSWORD):
    page.get_by_label("Password").fill(password)
    button(page, "Sign in").click()


def enter(page, url):
    page.goto(url)
    sign_in(page)
    page.get_by_test_id("stMain").wait_for()
    visit(page, url)


def test_no_route_answers_without_the_password(dashboard, client):
    form, port = client.get("/").text, client.base_url.port
    for route in ROUTES:
        for method in ("GET", "POST", "PUT", "DELETE", "OPTIONS"):
            answer = client.request(method, route)
            assert (answer.status_code, answer.text) == (401, form)
    assert client.post("/", data={"password": "x" * 10_000}).status_code == 401
    assert handshake(port, dashboard.url) == 403

    signed_in = client.post("/", data={"password": PASSWORD})
    assert "HttpOnly" in signed_in.headers["set-cookie"]
    assert client.get("/_stcore/health").text == "ok"
    ((name, token),) = signed_in.cookies.items()
    assert handshake(port, dashboard.url, cookie=f"{name}={token}") == 101
    assert handshake(port, dashboard.url, cookie=f"{name}=from-an-earlier-run") == 403
    assert handshake(port, "https://other.test", cookie=f"{name}={token}") == 403


def test_wrong_guesses_wait_their_turn(client):
    started = time.monotonic()
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda text: client.post("/", data={"password": text}), ["", "a"]))
    assert time.monotonic() - started > 1.9
    assert [answer.status_code for answer in answers] == [401, 401] and not client.cookies


def test_a_link_leads_to_its_turn_after_the_password_on_a_phone(new_page, dashboard):
    page = new_page(viewport={"width": 390, "height": 800})
    page.goto(f"{dashboard.url}/review?game={game(0).game_id}&turn=7")
    sign_in(page, "five")
    expect(page.get_by_role("alert")).to_have_text("That is not the password.")
    expect(button(page, "Sign in")).to_be_in_viewport(ratio=1)
    sign_in(page)
    expect_turn(page, 7)
    page.reload()
    expect_turn(page, 7)


def test_a_download_needs_the_password_too(page, dashboard, client):
    enter(page, f"{dashboard.url}/lab?study=Bot+tournament")
    page.get_by_label("Games a pairing").fill("1")
    page.get_by_test_id("stFormSubmitButton").get_by_text("Play", exact=True).click()
    with page.expect_download() as download:
        page.get_by_text("Download the games").click()
    assert b'"players"' in download.value.path().read_bytes()
    assert client.get(download.value.url).status_code == 401


def test_a_read_only_dashboard_offers_no_change_and_makes_none(page, dashboard):
    before = files_of(dashboard.library)
    enter(page, dashboard.url)
    expect(page.get_by_text("This dashboard is read-only")).to_be_visible()
    expect(page.locator(".hl-game")).to_have_count(2)
    for name in ("Edit", "Change all", "Aliases", "Options"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    expect(page.locator("input[type=file], input[type=checkbox]")).to_have_count(0)
    expect(page.get_by_role("link", name="Record")).to_have_count(0)
    for name in ("Team", "Practice", "Lab", "Review", "Night"):
        go_to(page, name)
    expect(page.locator(".hl-results")).to_be_visible()
    expect(page.get_by_role("button", name="Fetch new games")).to_have_count(0)
    go_to(page, "Conventions")
    expect(page.locator(".hl-pieces")).to_contain_text("Level 11: bluff")
    for name in ("Save team", "Delete", "Bring up to date"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)

    findings = Library(dashboard.library).scan("findings").drop_nulls("seat").collect()
    game_id, turn = findings.select("game_id", "turn").row(0)
    visit(page, f"{dashboard.url}/review?game={game_id}&turn={turn}")
    expect(page.locator(".finding").first).to_be_visible()
    for name in ("Dismiss", "Conventions", "Comment", "Correct the reading"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    with page.expect_download():
        button(page, "HTML report").click()
    page.goto(f"{dashboard.url}/record")
    expect(page.get_by_text("This dashboard is read-only")).to_be_visible()
    settle(page)
    assert files_of(dashboard.library) == before


def test_behind_a_proxy_a_tab_uploads_and_signs_in_again_after_a_restart(new_page, tmp_path):
    page, port, proxy_port = new_page(ignore_https_errors=True), free_port(), free_port()
    url = f"https://hanabi.localhost:{proxy_port}"  # which browsers take for loopback

    def running():
        return serve(tmp_path / "library", "--proxy", url, port=port, HANABI_LOGS_PASSWORD=PASSWORD)

    with running(), https_proxy(proxy_port, port, tmp_path, keeps_host=True):
        page.goto(url)
        sign_in(page)
        log = {"name": "game.json", "mimeType": "text/plain", "buffer": write_json(game(0))}
        page.locator("input[type=file]").set_input_files(log)
        expect_turn(page, 0)
        page.keyboard.press("ArrowRight")
        page.wait_for_url("**turn=1")
        assert all(c["secure"] for c in page.context.cookies() if c["name"].startswith("hanabi"))
    with running(), https_proxy(proxy_port, port, tmp_path, keeps_host=False):
        sign_in(page)
        expect_turn(page, 1)
