"""How long the bots take to answer on the Play page, from a click to the user's next turn.

python -m benchmarks.playing
"""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time

from playwright.sync_api import Page, sync_playwright

from hanabi_logs.library import Library
from hanabi_logs.views.board.requests import AskHint, MakeMove
from hanabi_logs.workflows.playing import Sitting, query_of
from tests.dashboard.serving import PATIENCE_MS, launch_chromium, serve

_TABLES = ((2, "hgroup-5"), (3, "table"), (3, "hgroup-5"), (5, "hgroup-25"))
_TIME_THE_BEST_MOVE = """async (move) => {
  const frame = () => new Promise(requestAnimationFrame);
  const root = move.getRootNode();
  const start = performance.now();
  move.click();
  while (root.querySelector(".listed-move")?.isSameNode(move)) await frame();
  await frame();
  return performance.now() - start;
}"""


def round_times(page: Page, address: str) -> list[float]:
    """In milliseconds, for each move of a game in which the user takes every hint."""
    page.goto(address)
    hint, times = page.get_by_role("button", name="Hint"), list[float]()
    while True:
        hint.or_(page.locator(".result")).wait_for()
        if not hint.count():
            return times
        hint.click()
        times.append(page.locator(".listed-move").first.evaluate(_TIME_THE_BEST_MOVE))


def cpu_times(query: dict[str, str], library: Library) -> list[float]:
    """The same rounds without the page, in CPU milliseconds, which hold on a busy machine."""
    sitting, times = Sitting(query, library), []
    sheet = sitting.sheet(query)
    while not sheet.is_over:
        query = query_of(sheet.address)
        move = sitting.sheet(query, AskHint(0, sheet.address)).hint[0].move
        start = thread_time()
        sheet = sitting.sheet(query, MakeMove(0, sheet.address, move))
        times.append(1000 * (thread_time() - start))
    return times


def main() -> None:
    with TemporaryDirectory() as folder, serve(Path(folder)) as dashboard, sync_playwright() as p:
        page = launch_chromium(p).new_page()
        page.set_default_timeout(PATIENCE_MS)
        for players, conventions in _TABLES:
            query = f"seed=1&players={players}&conventions={conventions}"
            for what, times in {
                "click to frame": round_times(page, f"{dashboard.url}/play?{query}"),
                "CPU of the bots": cpu_times(query_of(query), Library(dashboard.library)),
            }.items():
                figures = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
                print(f"{players} players, {conventions}, {what}: {figures}")


if __name__ == "__main__":
    main()
