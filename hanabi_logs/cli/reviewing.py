"""What the commands share that review games without storing them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from hanabi_logs.cli.terminal import complain, out
from hanabi_logs.rules import HanabiLogsError

if TYPE_CHECKING:
    from hanabi_logs.library import Annotations
    from hanabi_logs.library.pooling import StoredEvidence
    from hanabi_logs.review import Review, Settings

_NARROWEST_TEXT, _WIDEST_TEXT = 50, 100


def text_width() -> int:
    return min(max(out.width, _NARROWEST_TEXT), _WIDEST_TEXT)


def library_annotations(library: Path | None) -> "Annotations | None":
    from hanabi_logs.library import Annotations, library_folder
    from hanabi_logs.library.errors import NoHomeError

    try:
        return Annotations(library_folder(library), read_only=True)
    except NoHomeError:
        return None


def reviews_of(
    path: Path, variant: str | None, settings: "Settings", annotations: "Annotations | None"
) -> Iterator["Review | HanabiLogsError"]:
    from hanabi_logs.formats.replays import read_replays
    from hanabi_logs.library.last_word import LastWord
    from hanabi_logs.library.recipe import Recipe
    from hanabi_logs.review import review_game

    last_word, asked = annotations.last_word() if annotations else LastWord(), Recipe.of(settings)
    evidence = annotations and _evidence_beside(annotations)
    for item in read_replays(path, variant):
        if isinstance(item, HanabiLogsError):
            yield item
            continue
        its = last_word.settings_for(item.game, asked).having_learned(item)
        if evidence and its.learned:
            its = replace(its, learned=evidence.added_to(its.learned, item.game))
        yield review_game(item, its)


def _evidence_beside(annotations: "Annotations") -> "StoredEvidence | None":
    """A review needs no library, so one whose tables cannot be read does not stop it."""
    from hanabi_logs.library import Library, LibraryError
    from hanabi_logs.library.pooling import StoredEvidence

    try:
        games = Library(annotations.path.parent, read_only=True).scan("games")
    except LibraryError as error:
        complain(f"The library's games are left out: {error}")
        return None
    return StoredEvidence(games, annotations.last_word())
