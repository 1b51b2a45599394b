"""How long the bots take to answer on the Play page, from a click to the user's next turn.

python -m benchmarks.playing
"""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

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


def main() -> None:
    with TemporaryDirectory() as folder, serve(Path(folder)) as dashboard, sync_playwright() as p:
        page = launch_chromium(p).new_page()
        page.set_default_timeout(PATIENCE_MS)
        for players, conventions in _TABLES:
            address = f"{dashboard.url}/play?seed=1&players={players}&conventions={conventions}"
            times = round_times(page, address)
            print(
                f"{players} players, {conventions}: median {statistics.median(times):.0f} ms, "
                f"slowest {max(times):.0f} ms, over {len(times)} rounds"
            )


if __name__ == "__main__":
    main()
