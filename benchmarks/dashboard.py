"""Times the dashboard in Chromium on a large library: `python -m benchmarks.dashboard DATA`."""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import psutil  # type: ignore[import-untyped]
from msgspec.structs import replace
from playwright.sync_api import Page, sync_playwright

from hanabi_logs import formats
from hanabi_logs.library import TABLES, Library
from hanabi_logs.library.batches import QUICK_BATCH
from hanabi_logs.library.files import seal, write_rows
from hanabi_logs.library.writing import PendingPart, Staged, locked, new_file, publish, staging
from hanabi_logs.rules import Game
from tests.dashboard.serving import PATIENCE_MS, launch_chromium, serve, settle, visit

# What must be on the screen before a page counts as drawn.
DRAWN = {
    "Team": ".st-key-figure-causes svg.marks",
    "Night": ".hl-results li",
    "Practice": ".hanabi",
    "Record": "h1:has-text('Record')",
    "Lab": "[data-testid=stMain]:has(h1:has-text('Lab')) svg.marks",
    "Review": ".turn-counter",
    "Games": ".hl-game",
}
TEAM_TABS = {
    "Learning": ".st-key-figure-understood svg.marks",
    "Trend": ".st-key-figure-trend svg.marks",
    "Players": ".st-key-figure-clues svg.marks",
    "Points given up": ".st-key-figure-given-up-trend svg.marks",
    "Misread clues": ".st-key-figure-misread svg.marks",
    "Same deal": ".st-key-panel-deals svg.marks",
    "Causes": DRAWN["Team"],  # last, as the page opens on the tab that it was left on
}
ROUNDS = 5
Timings = dict[str, list[tuple[float, float]]]  # wall and CPU seconds


def repeat_rows(seed: Library, folder: Path, games: int) -> Library:
    """The seed's rows, over and over under new ids, in parts of a bulk import's size."""
    tables = {table: seed.scan(table).collect() for table in TABLES}
    seed_ids = tables["games"]["game_id"].to_list()
    with staging(folder) as stage, locked(folder) as manifest:
        drafts = []
        for start in range(0, games, QUICK_BATCH):
            numbers = range(start, min(games, start + QUICK_BATCH))
            copies = pl.DataFrame(
                {
                    "game_id": [seed_ids[number % len(seed_ids)] for number in numbers],
                    "new_id": [
                        blake2b(str(n).encode(), digest_size=10).hexdigest() for n in numbers
                    ],
                    "number": numbers,
                }
            )
            files = {name: _copy(name, rows, copies, stage) for name, rows in tables.items()}
            drafts.append(PendingPart(len(numbers), files))
        publish(folder, replace(manifest, next_import_order=games), drafts)
    return Library(folder)


def _copy(table: str, rows: pl.DataFrame, copies: pl.DataFrame, stage: Path) -> Staged:
    path = new_file(stage)
    copied = copies.join(rows, on="game_id", maintain_order="left_right")
    copied = copied.with_columns(game_id="new_id", import_order="number").select(rows.columns)
    write_rows(path, table, copied.lazy())
    return Staged(path, seal(path))


@contextmanager
def timed(timings: Timings, what: str) -> Iterator[None]:
    def cpu() -> float:
        """That of the server and the browser together."""
        return float(sum(sum(p.cpu_times()[:2]) for p in psutil.Process().children(recursive=True)))

    cpu_before, start = cpu(), time.perf_counter()
    yield
    timings[what].append((time.perf_counter() - start, cpu() - cpu_before))


def wait_for(page: Page, selector: str) -> None:
    page.locator(selector).first.wait_for()
    settle(page)


def time_round(page: Page, library: Library, game: Game, timings: Timings) -> None:
    """From the Games page: upload a new game, then open each page just after a change."""
    log = formats.write_json(game)
    with timed(timings, "upload to review"):
        page.locator("input[type=file]").set_input_files(
            {"name": "new.json", "mimeType": "application/json", "buffer": log}
        )
        wait_for(page, DRAWN["Review"])
    for name, drawn in DRAWN.items():
        library.annotations.rename(game.game_id, name)  # empties the pages' caches
        with timed(timings, name):
            page.get_by_test_id("stTopNavLink").filter(has_text=name).last.click()
            wait_for(page, drawn)
        for tab, chart in TEAM_TABS.items() if name == "Team" else ():
            with timed(timings, f"  {tab}"):
                page.get_by_role("tab", name=tab).click()
                wait_for(page, chart)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the reference data's folder")
    parser.add_argument("--games", type=int, default=100_000)
    arguments = parser.parse_args()
    read = formats.read_path(arguments.data / "real" / "ah2ac2.jsonl")
    uploads = [game for game in read if isinstance(game, Game)][: ROUNDS + 1]
    timings: Timings = defaultdict(list)
    with TemporaryDirectory() as scratch:
        seed = Library(Path(scratch, "seed"))
        seed.import_paths([arguments.data / "real" / "hanab-live.jsonl"])
        library = repeat_rows(seed, Path(scratch, "large"), arguments.games)
        print(f"{library.num_games:,} games, copied from {seed.num_games} reviewed ones")
        with serve(library.path) as dashboard, sync_playwright() as playwright:
            page = launch_chromium(playwright).new_page(viewport={"width": 1400, "height": 1000})
            page.set_default_timeout(PATIENCE_MS)
            visit(page, dashboard.url)
            for game in uploads:
                time_round(page, library, game, timings)
    print(f"{'seconds':18}{'first':>8}{'median':>8}{'slowest':>8}{'CPU':>8}")
    for what, (first, *later) in timings.items():
        walls, cpus = zip(*later, strict=True)
        figures = (first[0], statistics.median(walls), max(walls), statistics.median(cpus))
        print(f"{what:18}" + "".join(f"{figure:8.2f}" for figure in figures))


if __name__ == "__main__":
    main()
