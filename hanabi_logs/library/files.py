"""Writing files so that a crash leaves either the old one or the new one."""

import os
import zlib
from pathlib import Path
from typing import IO

import msgspec
import polars as pl
import pyarrow.parquet as pq

from hanabi_logs.library.schemas import ARROW_SCHEMAS, GAMES, WORD, to_arrow
from hanabi_logs.shared_files import replace_shared

_ROW_GROUP_ROWS = 250_000
_WIDE_ROW_GROUP_ROWS = 10_000
_VALUES_AT_ONCE = 1 << 16
_BLOCK_BYTES = 1 << 20


class Fingerprint(msgspec.Struct, frozen=True):
    """What a data file must still look like."""

    size: int
    crc32: int


def parquet_writer(path: Path, table: str) -> pq.ParquetWriter:
    """Each table written to it becomes a row group."""
    schema = ARROW_SCHEMAS[table]
    return pq.ParquetWriter(
        path,
        schema,
        # zstd halves these two, but takes 70% longer, and they are most of the writing.
        compression="lz4" if table in ("knowledge", "turns") else "zstd",
        use_dictionary=[field.name for field in schema if field.type == WORD],
        store_schema=False,  # so that every reader takes a dictionary for plain text
        write_statistics=False,
        write_batch_size=_VALUES_AT_ONCE,
        max_rows_per_page=_VALUES_AT_ONCE,  # smaller pages take a tenth longer
    )


def write_rows(path: Path, table: str, rows: pl.LazyFrame) -> None:
    """Stream rows into a file. polars' own writer would hide that the disk is full."""
    at_once = _WIDE_ROW_GROUP_ROWS if table in (GAMES, "findings") else _ROW_GROUP_ROWS
    with parquet_writer(path, table) as writer:
        for some in rows.collect_batches(chunk_size=at_once):
            writer.write_table(to_arrow(some, table))


def fingerprint(path: Path) -> Fingerprint:
    with path.open("rb") as file:
        return fingerprint_of(file)


def fingerprint_of(file: IO[bytes]) -> Fingerprint:
    """The file is left at its beginning, ready to be read."""
    size = crc = 0
    while block := file.read(_BLOCK_BYTES):
        size, crc = size + len(block), zlib.crc32(block, crc)
    file.seek(0)
    return Fingerprint(size, crc)


def seal(path: Path) -> Fingerprint:
    """Force a finished file to the disk, and take its fingerprint."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())
    return fingerprint(path)


def draft_for(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def replace_file(path: Path, content: bytes) -> None:
    """Replace a file in one step. The caller holds the lock that guards it."""
    draft = draft_for(path)
    try:
        draft.write_bytes(content)
        seal(draft)
        replace_shared(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename outlive a power cut. Windows has no such call."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
