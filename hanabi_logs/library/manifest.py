"""The list of a library's live files. Replacing it is the one step that changes the tables."""

import re
import secrets
import zlib
from pathlib import Path
from typing import Any

import msgspec

from hanabi_logs.library.errors import LibraryError, LostManifestError
from hanabi_logs.library.files import Fingerprint, replace_file
from hanabi_logs.library.schemas import TABLES
from hanabi_logs.shared_files import read_shared

FORMAT = "hanabi-logs library"
FORMAT_VERSION = 3
MANIFEST = "manifest.json"
# Only a file with such a name is ever swept. The number is the revision that added it.
PART_NAME = re.compile(r"\d{8,}-[0-9a-f]{12}")

_REQUIRED_KEYS = {"revision", "next_import_order", "parts"}
_OWN_CHECKSUM = "crc32"  # optional: version 0.1 neither writes nor reads it


class Part(msgspec.Struct, frozen=True):
    """Some whole games: one file in each table's folder, all five with this name."""

    name: str
    games: int
    files: dict[str, Fingerprint]  # by table
    format_version: int = 1  # whose columns its files have; format 1 did not say

    def __post_init__(self) -> None:
        if not PART_NAME.fullmatch(self.name) or not self.files.keys() >= set(TABLES):
            raise ValueError("not a part")


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    format_version: int = FORMAT_VERSION
    revision: int = 0
    next_import_order: int = 0
    parts: tuple[Part, ...] = ()

    def new_part_name(self) -> str:
        return f"{self.revision + 1:08}-{secrets.token_hex(6)}"


class _Header(msgspec.Struct):
    """All that every version of the format has in common."""

    format: str
    format_version: int


def read_manifest(folder: Path) -> Manifest:
    """A folder that does not exist, or that nothing was imported into, is an empty library."""
    path = folder / MANIFEST
    try:
        return _decode(read_shared(path), folder)
    except FileNotFoundError:
        if not data_files(folder):
            return Manifest()
        if path.exists():  # a first import has only just begun
            return read_manifest(folder)
        fault = "missing"
    except (msgspec.DecodeError, UnicodeError):
        if not data_files(folder):
            raise LibraryError(
                f"{folder} is not a library: its {MANIFEST} is not one of ours. "
                "Choose another folder"
            ) from None
        fault = "damaged"
    raise LostManifestError(
        f"the library is damaged ({path} is {fault}). "
        "Run `hanabi-logs rebuild` to make it again, and then `hanabi-logs check`"
    )


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """In today's format, so that an older version, which would lose what is new, keeps out."""
    fields = msgspec.to_builtins(manifest) | {"format_version": FORMAT_VERSION}
    content = msgspec.json.encode(fields | {_OWN_CHECKSUM: _checksum(fields)})
    replace_file(folder / MANIFEST, msgspec.json.format(content, indent=1))


def data_files(folder: Path) -> list[Path]:
    """Every file that is named as a part's, listed or not."""
    paths = (path for table in TABLES for path in (folder / table).glob("*.parquet"))
    return sorted(path for path in paths if PART_NAME.fullmatch(path.stem))


def unlisted_files(folder: Path, manifest: Manifest) -> list[Path]:
    listed = {part.name for part in manifest.parts}
    return [path for path in data_files(folder) if path.stem not in listed]


def _decode(content: bytes, folder: Path) -> Manifest:
    header = msgspec.json.decode(content, type=_Header)
    if header.format != FORMAT:
        raise msgspec.DecodeError("another program's manifest")
    if header.format_version > FORMAT_VERSION:
        raise LibraryError(
            f"the library in {folder} has the newer format {header.format_version}, and this "
            f"version reads up to format {FORMAT_VERSION}. Upgrade hanabi-logs; nothing was changed"
        )
    fields = msgspec.json.decode(content)
    stated = fields.pop(_OWN_CHECKSUM, None)
    # A default in place of a garbled key would make a full library look empty, and get it swept.
    if stated not in (None, _checksum(fields)) or not fields.keys() >= _REQUIRED_KEYS:
        raise msgspec.DecodeError("not as it was written")
    return msgspec.convert(fields, Manifest)


def _checksum(fields: dict[str, Any]) -> int:
    """Of the values, so that another indentation or other line ends are no damage."""
    return zlib.crc32(msgspec.json.encode(fields, order="sorted"))
