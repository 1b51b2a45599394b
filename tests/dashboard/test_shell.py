"""The `dashboard` command, and what all pages share."""

import shutil
import socket

import pytest
from playwright.sync_api import expect

from hanabi_logs.cli.commands.dashboard import exposure_warning
from hanabi_logs.library import Library
from tests.command_line import run_apart
from tests.dashboard.serving import go_to, serve, visit
from tests.library.samples import QUICK, games


@pytest.fixture(scope="module")
def dashboard(browser, tmp_path_factory):
    """A server of its own, which nobody has visited."""
    with serve(tmp_path_factory.mktemp("library")) as running:
        yield running


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run_apart("dashboard", "--port", taken.getsockname()[1])
    assert result.returncode == 1
    assert "in use" in result.stderr and "--port" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("address", "warns"),
    [("127.0.0.1", False), ("::1", False), ("0.0.0.0", True), ("::", True), ("192.0.2.7", True)],
)
def test_any_address_but_loopback_gets_a_warning(address, warns):
    assert ("no login" in (exposure_warning(address) or "")) == warns


@pytest.mark.parametrize("has_password", [False, True])
@pytest.mark.parametrize("read_only", [False, True])
def test_the_warning_names_both_guards_and_what_is_still_open(has_password, read_only):
    warning = exposure_warning("0.0.0.0", has_password=has_password, read_only=read_only)
    assert "HANABI_LOGS_PASSWORD" in warning and "--read-only" in warning
    assert ("no login" in warning) != has_password
    assert ("delete" in warning) != read_only


def test_a_proxy_gets_a_warning_until_it_has_https_and_a_password():
    assert "reach https://a.test can" in exposure_warning("127.0.0.1", "https://a.test")
    assert "unencrypted" in exposure_warning("127.0.0.1", "http://a.test", has_password=True)
    assert not exposure_warning("127.0.0.1", "https://a.test", has_password=True)


@pytest.mark.parametrize("address", ["a.test", "https://*.test", "https://a.test/hanabi"])
def test_a_proxy_is_one_whole_site(address):
    result = run_apart("dashboard", "--proxy", address)
    assert result.returncode == 2 and "--proxy" in result.stderr


def test_a_newcomer_can_open_every_page_and_nothing_leaves_the_machine(page, dashboard):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit(page, dashboard.url)
    expect(page.get_by_text("No games yet")).to_be_visible()
    for name in ("Night", "Review", "Practice", "Record", "Lab", "Team"):
        go_to(page, name)
    expect(page.get_by_role("link", name="Go to Games")).to_be_visible()
    expect(page.get_by_test_id("stAppDeployButton")).to_have_count(0)
    assert [url for url in requests if not url.startswith((dashboard.url, "data:", "blob:"))] == []


def test_a_damaged_library_is_explained(page, dashboard):
    manifest = dashboard.library / "manifest.json"
    manifest.write_text("not ours")
    try:
        visit(page, dashboard.url)
        expect(page.get_by_test_id("stAlert")).to_contain_text("is not a library")
    finally:
        manifest.unlink()


def test_a_damaged_file_is_explained_on_each_page_that_reads_it(page, dashboard):
    Library(dashboard.library).import_games(games(2), QUICK)
    (records,) = (dashboard.library / "games").iterdir()
    records.write_bytes(records.read_bytes()[:500])
    try:
        for name in ("", "review", "team"):
            visit(page, f"{dashboard.url}/{name}")
            expect(page.get_by_test_id("stAlert")).to_contain_text("hanabi-logs check")
    finally:
        shutil.rmtree(dashboard.library)
