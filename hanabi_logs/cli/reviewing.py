"""What the commands share that review games without storing them."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from hanabi_logs.cli.terminal import out
from hanabi_logs.rules import HanabiLogsError

if TYPE_CHECKING:
    from hanabi_logs.library import Annotations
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
    for item in read_replays(path, variant):
        if isinstance(item, HanabiLogsError):
            yield item
        else:
            yield review_game(item, last_word.settings_for(item.game, asked))
