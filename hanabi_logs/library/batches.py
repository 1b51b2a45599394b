"""Cutting the input into batches, by the input alone: never by the clock or the workers."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from hanabi_logs.formats import Piece, Skipped
from hanabi_logs.rules import Game, HanabiLogsError

Item: TypeAlias = Piece | Game | Skipped | HanabiLogsError

QUICK_BATCH = 4_096
SMALLEST_FULL_BATCH = 8
LARGEST_FULL_BATCH = 128
BATCH_BYTES = 24_000_000
_GROWTH = 16  # a full batch is this fraction of the games before it


def cut(items: Iterable[Item], *, quick: bool) -> Iterator[list[Item]]:
    """Full reviews are slow, so their batches start small: progress shows and is kept early."""
    batch: list[Item] = []
    size = done = 0
    most = _length(done, quick=quick)
    for item in items:
        batch.append(item)
        size += item.size if isinstance(item, Piece) else 0
        if len(batch) >= most or size >= BATCH_BYTES:
            yield batch
            done += len(batch)
            batch, size, most = [], 0, _length(done, quick=quick)
    if batch:
        yield batch


def _length(done: int, *, quick: bool) -> int:
    if quick:
        return QUICK_BATCH
    return min(LARGEST_FULL_BATCH, max(SMALLEST_FULL_BATCH, done // _GROWTH))
