"""Remakes the README's picture of the Review page, from a sample game played by our bots.

python -m benchmarks.review_screenshot
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
from playwright.sync_api import sync_playwright

from hanabi_logs.library import Library
from hanabi_logs.resources import SAMPLES
from tests.dashboard.serving import PATIENCE_MS, launch_chromium, serve, visit

_PICTURE = Path(__file__).parents[1] / "docs" / "images" / "review.png"
_HEIGHT = 980  # pixels: down to the end of the best moves


def telling_turn(library: Library) -> tuple[str, int]:
    """A costly mistake, best one that was paid for later, in a finished game with a full ledger."""
    games = library.scan("games").filter(end="normal").select("game_id")
    cause = "game_id", "cause_turn"
    mistakes = (
        library.scan("findings")
        .join(games, "game_id")
        .with_columns(
            paid_later=pl.len().over(cause) > 1,
            full=pl.len().over("game_id").is_between(3, 6),
            share=pl.sum("points").over(cause) / pl.max("points").over("game_id"),
        )
        .filter(pl.col("share").fill_nan(0) > 0, verdict="mistake")
        .sort("paid_later", "full", "share", "game_id", "turn", descending=True)
    )
    game_id, turn = mistakes.select("game_id", "turn").collect().row(0)
    return game_id, turn


def photograph(library: Library) -> None:
    game_id, turn = telling_turn(library)
    with serve(library.path) as dashboard, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 1400, "height": 2000})
        page.set_default_timeout(PATIENCE_MS)
        visit(page, f"{dashboard.url}/review?game={game_id}&turn={turn}")
        page.locator(".ledger").wait_for()
        page.locator(".hanabi").evaluate("board => board.style.padding = '12px'")
        board = page.locator(".hanabi").bounding_box()
        assert board is not None
        page.screenshot(path=_PICTURE, clip={**board, "height": _HEIGHT})


def main() -> None:
    with TemporaryDirectory() as folder:
        library = Library(folder)
        library.import_paths([SAMPLES])
        photograph(library)
    print(f"{_PICTURE}: {_PICTURE.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
