"""How long a step through a game takes on the Review page, beside a step by Streamlit's rerun.

python -m benchmarks.board_step DATA_FOLDER
"""

import argparse
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from hanabi_logs.formats import read_path
from hanabi_logs.library import Library
from hanabi_logs.rules import Game
from tests.dashboard.serving import PATIENCE_MS, launch_chromium, serve, visit

_RERUNS = 10
# A message posted from an animation frame arrives once that frame has been painted.
_TIME_STEPS = """async (steps) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(null);
  }));
  const times = [];
  for (let step = 0; step < steps; step++) {
    await new Promise((done) => setTimeout(done, 100));
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}"""


def longest_games(data: Path) -> list[Game]:
    """The longest real game for each table size."""
    read = read_path(data / "real" / "hanab-live.jsonl")
    games = sorted((g for g in read if isinstance(g, Game)), key=lambda g: g.turns)
    by_size = {len(game.players): game for game in games}
    return [by_size[size] for size in sorted(by_size)]


def measure_steps(browser: Browser, page: Page, game: Game) -> None:
    """From each key press to the painted frame. The CPU figures hold on a busy machine too."""
    page.locator(".slot").first.wait_for()
    tab = page.context.new_cdp_session(page)
    tab.send("Performance.enable", {"timeDomain": "threadTicks"})
    before = cpu_seconds(browser, tab)
    times: list[float] = page.evaluate(_TIME_STEPS, game.turns)
    after = cpu_seconds(browser, tab)
    assert page.locator(".turn-counter b").inner_text() == str(game.turns)
    main, whole = (1000 * (b - a) / game.turns for a, b in zip(before, after, strict=True))
    cpu = f"; CPU {main:.0f} ms on the main thread, {whole:.0f} ms on all"
    report(f"{len(game.players)} players, {game.turns} steps", times, cpu)


def time_reruns(page: Page) -> list[float]:
    """Milliseconds for the page's lightest trip to the server: dismissing a finding, and back."""
    page.locator(".entry", has=page.locator(".pill.mistake, .pill.gamble")).first.click()
    times = []
    for before, after in [("Dismiss", "Restore"), ("Restore", "Dismiss")] * (_RERUNS // 2):
        start = perf_counter()
        page.get_by_role("button", name=before, exact=True).first.dispatch_event("click")
        page.get_by_role("button", name=after, exact=True).first.wait_for()
        times.append(1000 * (perf_counter() - start))
    return times


def cpu_seconds(browser: Browser, tab: CDPSession) -> tuple[float, float]:
    """Used so far by the page's main thread, and by all threads of the processes that draw."""
    metrics = {
        each["name"]: each["value"] for each in tab.send("Performance.getMetrics")["metrics"]
    }
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    drawing = (each["cpuTime"] for each in processes if each["type"] == "renderer")
    return metrics["TaskDuration"], sum(drawing)


def report(label: str, times: list[float], more: str = "") -> None:
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    median = statistics.median(times)
    print(f"{label:<26} median {median:4.0f} ms, 95th percentile {slow:4.0f} ms{more}")


def main(data: Path) -> None:
    games = longest_games(data)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        kept = Library(folder).import_games(games).game_ids
        with serve(Path(folder)) as dashboard:
            browser = launch_chromium(playwright)
            page = browser.new_page(viewport={"width": 1400, "height": 1000})
            page.set_default_timeout(PATIENCE_MS)
            for game in reversed([game for game in games if game.game_id in kept]):
                visit(page, f"{dashboard.url}/review?game={game.game_id}")
                measure_steps(browser, page, game)
            report("by a rerun on the server", time_reruns(page))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reference data's folder")
    main(parser.parse_args().data)
