"""Which of Practice's puzzles were solved, and which failed.

It is a file apart from the annotations, so that an answer empties no page's cache.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock

from hanabi_logs.library.checksums import checked, with_checksum
from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.files import replace_file
from hanabi_logs.library.library import Library
from hanabi_logs.library.writing import explaining_full_disk
from hanabi_logs.shared_files import read_shared

_FILE = "practice.json"


class FindingPlace(NamedTuple):
    """Where a finding is."""

    game_id: str
    turn: int
    kind: str


class _PuzzleFile(msgspec.Struct):
    results: list[tuple[FindingPlace, bool]]


def puzzle_results(library: Library) -> dict[FindingPlace, bool]:
    """For each puzzle that has been answered, whether the last answer solved it."""
    return results_in(library.path)


def results_in(folder: Path) -> dict[FindingPlace, bool]:
    path = folder / _FILE
    try:
        content = read_shared(path)
        if content.lstrip().startswith(b"["):  # format 2 had the bare list
            return dict(msgspec.json.decode(content, type=list[tuple[FindingPlace, bool]]))
        return dict(msgspec.convert(checked(content), _PuzzleFile).results)
    except FileNotFoundError:
        return {}
    except (msgspec.DecodeError, UnicodeError) as error:
        raise LibraryError(
            f"{path} is damaged ({error}). Deleting it only forgets which puzzles were solved"
        ) from None


def note_result(library: Library, place: FindingPlace, *, solved: bool) -> None:
    with _editing(library) as results:
        results[place] = solved


def forget_results(library: Library, places: Iterable[FindingPlace]) -> None:
    with _editing(library) as results:
        for place in places:
            results.pop(place, None)


@contextmanager
def _editing(library: Library) -> Iterator[dict[FindingPlace, bool]]:
    folder = library.path_to_change()
    with explaining_full_disk(folder), FileLock(folder / ".practice.lock"):
        results = puzzle_results(library)
        yield results
        replace_file(folder / _FILE, with_checksum({"results": sorted(results.items())}))
