"""Merging the small parts that many small imports leave."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow.parquet as pq

from hanabi_logs.library.manifest import Manifest, Part
from hanabi_logs.library.reading import part_path, verify
from hanabi_logs.library.schemas import GAMES
from hanabi_logs.library.writing import merge, publish

SMALL_PART = 2_000  # games
PARTS_PER_MERGE = 8
MERGED_RECORD_BYTES = 32_000_000  # a part's records are read whole, and notes can make them large


def compact(folder: Path, stage: Path, manifest: Manifest) -> None:
    """Only neighbours are merged, so rows keep their order. The caller holds the lock."""
    while run := next(_runs_to_merge(folder, manifest.parts), None):
        parts = manifest.parts
        merged = merge(folder, stage, parts[run])
        manifest = publish(folder, manifest, [*parts[: run.start], merged, *parts[run.stop :]])


def _runs_to_merge(folder: Path, parts: Sequence[Part]) -> Iterator[slice]:
    """A merge at least doubles the part that a game is in, so a game is copied only a few times."""
    for start in range(len(parts) - PARTS_PER_MERGE + 1):
        run = slice(start, start + PARTS_PER_MERGE)
        sizes = [part.games for part in parts[run]]
        are_small = max(sizes) < SMALL_PART and 2 * max(sizes) <= sum(sizes)
        if are_small and sum(_record_bytes(folder, p) for p in parts[run]) <= MERGED_RECORD_BYTES:
            yield run


def _record_bytes(folder: Path, part: Part) -> int:
    """Uncompressed."""
    verify(folder, GAMES, part)
    file = pq.read_metadata(part_path(folder, GAMES, part))
    return sum(file.row_group(group).total_byte_size for group in range(file.num_row_groups))
