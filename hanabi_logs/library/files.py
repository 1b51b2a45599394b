"""Writing files so that a crash leaves either the old one or the new one."""

import os
import zlib
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq

from hanabi_logs.library.schemas import ARROW_SCHEMAS

ROW_GROUP_ROWS = 250_000
_BLOCK_BYTES = 1 << 20


class Fingerprint(NamedTuple):
    size: int
    crc32: int


def parquet_writer(path: Path, table: str) -> pq.ParquetWriter:
    """Each table written to it becomes a row group."""
    # Without Arrow's own schema in the file, every reader takes a dictionary for plain text.
    return pq.ParquetWriter(
        path,
        ARROW_SCHEMAS[table],
        compression="zstd",
        store_schema=False,
        write_statistics=False,
    )


def fingerprint(path: Path) -> Fingerprint:
    size = crc = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            size, crc = size + len(block), zlib.crc32(block, crc)
    return Fingerprint(size, crc)


def seal(path: Path) -> Fingerprint:
    """Force a finished file to the disk, and take its fingerprint."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())
    return fingerprint(path)


def replace_file(path: Path, content: bytes) -> None:
    """Replace a file in one step. The caller holds the lock that guards it."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(content)
        seal(draft)
        draft.replace(path)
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
