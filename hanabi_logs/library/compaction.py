"""Merging the small parts that many small imports leave."""

from collections.abc import Sequence
from pathlib import Path

from hanabi_logs.library.manifest import Manifest, Part
from hanabi_logs.library.writing import merge, publish

SMALL_PART = 2_000  # games
PARTS_PER_MERGE = 8


def compact(folder: Path, stage: Path, manifest: Manifest) -> None:
    """Only neighbours are merged, so rows keep their order. The caller holds the lock."""
    while run := _next_run(manifest.parts):
        parts = manifest.parts
        merged = merge(folder, stage, parts[run])
        manifest = publish(folder, manifest, [*parts[: run.start], merged, *parts[run.stop :]])


def _next_run(parts: Sequence[Part]) -> slice | None:
    """A merge at least doubles the part that a game is in, so a game is copied only a few times."""
    for start in range(len(parts) - PARTS_PER_MERGE + 1):
        run = slice(start, start + PARTS_PER_MERGE)
        sizes = [part.games for part in parts[run]]
        if max(sizes) < SMALL_PART and 2 * max(sizes) <= sum(sizes):
            return run
    return None
