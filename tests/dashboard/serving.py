"""A real dashboard on a free loopback port, and a browser to look at it. Benchmarks use it too."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page, Playwright, expect

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # with no graphics card, emulating one is slower than plain drawing
    "--disable-sync",
    "--no-first-run",
]
# Long enough for a first run, which compiles the engine, on a busy machine.
PATIENCE_MS = 120_000
ODD_NAMES = ("<marquee><img src=x.png>", "*Bob* ![](x.png) www.example.test :smile:", "constructor")


class Dashboard(NamedTuple):
    url: str  # without a slash at the end
    library: Path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


@contextmanager
def serve(
    library: Path, *options: str, port: int | None = None, **environment: str
) -> Iterator[Dashboard]:
    """Run `hanabi-logs dashboard` on this library's folder until the block ends."""
    port = port or free_port()
    command = [sys.executable, "-m", "hanabi_logs", "dashboard"]
    command += ["--library", str(library), "--port", str(port), *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | environment
    ) as server:
        try:
            url = f"http://127.0.0.1:{port}"
            assert server.stdout and url in server.stdout.readline(), "the dashboard did not start"
            yield Dashboard(url, Path(library))
        finally:
            server.kill()


def handshake(port: int, origin: str, host: str = "127.0.0.1", cookie: str = "") -> int:
    """The status with which a dashboard on loopback answers a request for its websocket."""
    request = (
        f"GET /_stcore/stream HTTP/1.1\r\nHost: {host}:{port}\r\nOrigin: {origin}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nCookie: {cookie}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(request.encode())
        return int(connection.recv(1024).split()[1])


def launch_chromium(playwright: Playwright) -> Browser:
    """The Chromium on the PATH, else Playwright's own. The headless shell does the least work."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    found = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=found, args=CHROMIUM_FLAGS)


def settle(page: Page) -> None:
    """Wait until the page's script has run to its end, and fail if it raised."""
    page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for()
    page.get_by_test_id("stSkeleton").first.wait_for(state="detached")
    raised = page.get_by_test_id("stException").all_inner_texts()
    assert not raised, raised


def visit(page: Page, url: str) -> None:
    """Open a page and wait until it is drawn."""
    page.goto(url)
    page.get_by_test_id("stMain").get_by_test_id("stElementContainer").first.wait_for()
    settle(page)


def choose(within: Page | Locator, label: str, option: str) -> None:
    """Pick an option of a select box, or add it to one that takes several."""
    box = within.get_by_role("combobox", name=label)
    box.click()
    box.fill(option)
    box.page.get_by_role("option").filter(has_text=option).first.click()
    box.blur()


def go_to(page: Page, name: str) -> None:
    """Open a page from the navigation, as opposed to loading its address."""
    page.get_by_test_id("stTopNavLink").filter(has_text=name).last.click()
    expect(page).to_have_title(f"{name} · hanabi-logs")
    settle(page)


def expect_no_markup(page: Page) -> None:
    """None of `ODD_NAMES` has become an element."""
    made = page.locator("img[src$='x.png'], a[href*='example.test'], em, marquee")
    assert made.count() == 0
