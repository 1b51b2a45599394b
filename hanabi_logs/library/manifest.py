"""The list of a library's live files. Replacing it is the one step that changes the tables."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from hanabi_logs.library.checksums import checked, with_checksum
from hanabi_logs.library.errors import LibraryError, LostManifestError
from hanabi_logs.library.files import Fingerprint, draft_for, replace_file, seal, sync_folder
from hanabi_logs.library.schemas import TABLES
from hanabi_logs.shared_files import read_shared, replace_shared

FORMAT = "hanabi-logs library"
FORMAT_VERSION = 4
MANIFEST = "manifest.json"
# Only a file with such a name is ever swept. The number is the revision that added it.
PART_NAME = re.compile(r"\d{8,}-[0-9a-f]{12}")

_REQUIRED_KEYS = {"revision", "next_import_order", "parts"}


class Part(msgspec.Struct, frozen=True):
    """Some whole games: one file in each table's folder, all five with this name."""

    name: str
    games: int
    files: dict[str, Fingerprint]  # by table
    format_version: int = 1  # whose columns its files have; format 1 did not say

    def __post_init__(self) -> None:
        if not PART_NAME.fullmatch(self.name) or not self.files.keys() >= set(TABLES):
            raise ValueError("not a part")

    @property
    def revision(self) -> int:
        """That of the manifest which first listed it."""
        return int(self.name.partition("-")[0])


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    format_version: int = FORMAT_VERSION
    revision: int = 0
    next_import_order: int = 0
    parts: tuple[Part, ...] = ()
    retired: tuple[str, ...] = ()  # the names of parts that were given up, and may still be there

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
    replace_file(folder / MANIFEST, _encode(manifest))


@contextmanager
def replacing_manifest(folder: Path, manifest: Manifest) -> Iterator[None]:
    """The new parts are moved in within this block.

    The new manifest is drafted first. If the block fails or its process dies, the draft stays, and
    tells the next sweep which parts were never published.
    """
    draft = draft_for(folder / MANIFEST)
    draft.write_bytes(_encode(manifest))
    seal(draft)
    yield
    replace_shared(draft, folder / MANIFEST)
    sync_folder(folder)


def unpublished_parts(folder: Path, manifest: Manifest) -> set[str]:
    """The names of the parts that were about to join this manifest."""
    try:
        draft = _decode(read_shared(draft_for(folder / MANIFEST)), folder)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
        return set()
    names = {part.name for part in draft.parts if part.revision == draft.revision}
    return names if draft.revision == manifest.revision + 1 else set()


def data_files(folder: Path) -> list[Path]:
    """Every file that is named as a part's, listed or not."""
    paths = (path for table in TABLES for path in (folder / table).glob("*.parquet"))
    return sorted(path for path in paths if PART_NAME.fullmatch(path.stem))


def unlisted_files(folder: Path, manifest: Manifest) -> list[Path]:
    listed = {part.name for part in manifest.parts}
    return [path for path in data_files(folder) if path.stem not in listed]


def _encode(manifest: Manifest) -> bytes:
    """In today's format, so that an older version, which would lose what is new, keeps out."""
    return with_checksum(msgspec.structs.asdict(manifest) | {"format_version": FORMAT_VERSION})


def _decode(content: bytes, folder: Path) -> Manifest:
    header = msgspec.json.decode(content, type=_Header)
    if header.format != FORMAT:
        raise msgspec.DecodeError("another program's manifest")
    if header.format_version > FORMAT_VERSION:
        raise LibraryError(
            f"the library in {folder} has the newer format {header.format_version}, and this "
            f"version reads up to format {FORMAT_VERSION}. Upgrade hanabi-logs; nothing was changed"
        )
    fields = checked(content)
    # A default in place of a garbled key would make a full library look empty.
    if not fields.keys() >= _REQUIRED_KEYS:
        raise msgspec.DecodeError("not as it was written")
    return msgspec.convert(fields, Manifest)
