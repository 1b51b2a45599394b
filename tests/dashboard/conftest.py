"""Fixtures for browser tests. Test modules share a server, and each finds its library empty."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from hanabi_logs.views.report import report_html
from tests.dashboard.board_page import expect_turn, watch_for_trouble
from tests.dashboard.serving import PATIENCE_MS, launch_chromium, serve

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    # Not for the session: Playwright holds an event loop that other tests would trip over.
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except Error:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("no Chromium: put one on the PATH, or run `playwright install chromium`")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def _server(tmp_path_factory):
    """A server takes seconds to warm up. It keeps its jobs' reports from module to module."""
    folder = tmp_path_factory.mktemp("dashboard")
    apart = {"HANABI_LOGS_SERVER": "no server", "HANABI_LOGS_CACHE": str(folder / "cache")}
    with serve(folder / "library", **apart) as running:
        yield running


@pytest.fixture(scope="module")
def dashboard(browser, _server):
    """A running dashboard, with its `url` and the folder of its `library`, empty at first."""
    _server.library.mkdir(exist_ok=True)
    yield _server
    shutil.rmtree(_server.library)


@pytest.fixture
def new_page(browser):
    """Opens a tab. It takes Playwright's options, such as `color_scheme` and `viewport`."""
    pages = []

    def open_tab(**options):
        pages.append(browser.new_page(**{"viewport": {"width": 1400, "height": 1000}, **options}))
        pages[-1].set_default_timeout(PATIENCE_MS)
        return pages[-1]

    yield open_tab
    for page in pages:
        page.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def open_report(new_page, tmp_path):
    """Opens the saved report of some reviews, offline. Any trouble there fails the test."""
    troubles = []

    def open_at(*reviews, turn, game=None, **options):
        path = tmp_path / f"report-{len(troubles)}.html"
        path.write_text(report_html(reviews), encoding="utf-8")
        page = new_page(offline=True, **options)
        troubles.append(watch_for_trouble(page))
        place = f"game={game}&turn={turn}" if game else f"turn={turn}"
        page.goto(f"{path.as_uri()}#{place}")
        expect_turn(page, turn)
        return page

    yield open_at
    assert not any(troubles)
