"""Remakes the README's picture of the Review page, from a sample game played by our bots.

python -m benchmarks.review_screenshot
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
from playwright.sync_api import sync_playwright

from hanabi_logs.library import Library
from hanabi_logs.resources import SAMPLES
from tests.dashboard.serving import launch_chromium, serve, visit

_PICTURE = Path(__file__).parents[1] / "docs" / "images" / "review.png"


def telling_turn(library: Library) -> tuple[str, int]:
    """The cause of a game's largest loss, paid later, with three players and a short ledger."""
    games = library.scan("games").filter(num_players=3, end="normal").select("game_id")
    causes = (
        library.scan("findings")
        .with_columns(rows=pl.len().over("game_id"), largest=pl.max("points").over("game_id"))
        .filter(pl.col("points") > 0, pl.col("rows").is_between(3, 5), verdict="consequence")
        .join(games, "game_id")
        .filter(pl.col("points") == pl.col("largest"))
        .sort("points", "game_id", "turn", descending=True)
    )
    game_id, turn = causes.select("game_id", "cause_turn").collect().row(0)
    return game_id, turn


def photograph(library: Library) -> None:
    game_id, turn = telling_turn(library)
    with serve(library.path) as dashboard, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 1400, "height": 1300})
        visit(page, f"{dashboard.url}/review?game={game_id}&turn={turn}")
        page.locator(".ledger").wait_for()
        page.locator(".hanabi").evaluate("board => board.style.padding = '12px'")
        page.locator(".hanabi").screenshot(path=_PICTURE)


def main() -> None:
    with TemporaryDirectory() as folder:
        library = Library(folder)
        library.import_paths([SAMPLES])
        photograph(library)
    print(f"{_PICTURE}: {_PICTURE.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
