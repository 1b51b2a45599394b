"""A folder of reviewed games."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import Any

import polars as pl
from platformdirs import user_data_path

from hanabi_logs import formats
from hanabi_logs.conventions import Correction
from hanabi_logs.library.annotations import Annotations, tidy_tag
from hanabi_logs.library.batches import Item
from hanabi_logs.library.compaction import compact
from hanabi_logs.library.errors import LibraryError, NoHomeError, ReadOnlyError, UnknownGameError
from hanabi_logs.library.export import export_rows
from hanabi_logs.library.importing import import_items
from hanabi_logs.library.manifest import MANIFEST, Manifest, Part, read_manifest
from hanabi_logs.library.migration import migrate
from hanabi_logs.library.outdated import Outdated, outdated_among
from hanabi_logs.library.reading import (
    explaining_damage,
    is_among,
    parts_holding,
    read_latest,
    scan_parts,
)
from hanabi_logs.library.rebuilding import take_back
from hanabi_logs.library.records import game_from
from hanabi_logs.library.report import ImportReport, Progress
from hanabi_logs.library.request import Request
from hanabi_logs.library.reviews import review_from
from hanabi_logs.library.schemas import GAMES, TABLES, schema_of
from hanabi_logs.library.workers import Workers
from hanabi_logs.library.writing import (
    explaining_full_disk,
    locked,
    parts_without,
    publish,
    staging,
)
from hanabi_logs.review import Review, Settings
from hanabi_logs.rules import Game
from hanabi_logs.shared_files import read_shared

_GAMES_AT_ONCE = 4_096
_FULL_REVIEW = Settings()


def library_folder(path: str | os.PathLike[str] | None) -> Path:
    """The folder asked for, else HANABI_LOGS_LIBRARY, else one in the user's data folder."""
    chosen = path or os.environ.get("HANABI_LOGS_LIBRARY")
    try:
        folder = Path(chosen).expanduser() if chosen else user_data_path("hanabi-logs") / "library"
    except RuntimeError:
        raise NoHomeError from None
    if folder.is_file():
        raise LibraryError(f"{folder} is a file, and a library is a folder")
    return folder.absolute()


class Library:
    """Opening and reading create nothing. Any number of threads and processes may share one.

    One that is opened `read_only` refuses every change, to its annotations too.
    """

    def __init__(
        self, path: str | os.PathLike[str] | None = None, *, read_only: bool = False
    ) -> None:
        self.path = library_folder(path)
        self._read_only = read_only
        self.annotations = Annotations(self.path, read_only=read_only)
        self._last_found: tuple[list[str], list[Part]] = ([], [])
        read_manifest(self.path)

    def __repr__(self) -> str:
        return f"Library({str(self.path)!r})"

    @property
    def num_games(self) -> int:
        return sum(part.games for part in read_manifest(self.path).parts)

    @property
    def revision(self) -> str:
        """A key for caches: it changes with the tables and with the annotations."""
        return _digest(self.path / MANIFEST, self.annotations.path)

    @property
    def tables_revision(self) -> str:
        """A key for caches: it changes with the tables alone."""
        return _digest(self.path / MANIFEST)

    def path_to_change(self) -> Path:
        """The folder, for whatever is about to write in it."""
        if self._read_only:
            raise ReadOnlyError
        return self.path

    def scan(self, table: str, game_ids: Iterable[str] | None = None) -> pl.LazyFrame:
        """A table as it is now, whatever happens later. `game_ids` picks a few games quickly.

        Raises `LibraryError` if a file that it would read is damaged.
        """
        schema_of(table)
        wanted = None if game_ids is None else _as_list(game_ids)

        def read(manifest: Manifest) -> pl.LazyFrame:
            if wanted is None:
                return scan_parts(self.path, table, manifest.parts)
            parts = self._parts_holding(manifest, wanted)
            return scan_parts(self.path, table, parts).filter(is_among(wanted))

        return read_latest(self.path, read)

    def game(self, game_id: str) -> Game:
        return game_from(self._row(game_id))

    def games(self, game_ids: Sequence[str]) -> Iterator[Game]:
        """Unknown ids are passed over."""
        for start in range(0, len(game_ids), _GAMES_AT_ONCE):
            rows = self.scan(GAMES, game_ids[start : start + _GAMES_AT_ONCE]).collect()
            yield from map(game_from, rows.iter_rows(named=True))

    def review(self, game_id: str) -> Review:
        """The game's review as it is stored, whichever version made it."""

        def read(manifest: Manifest) -> dict[str, pl.DataFrame]:
            parts = self._parts_holding(manifest, [game_id])
            scans = [scan_parts(self.path, t, parts).filter(game_id=game_id) for t in TABLES]
            return dict(zip(TABLES, pl.collect_all(scans), strict=True))

        tables = read_latest(self.path, read)
        if tables[GAMES].is_empty():
            raise UnknownGameError(game_id)
        return review_from(tables)

    def outdated(self, game_ids: Iterable[str] | None = None) -> dict[str, Outdated]:
        """By id, why the reviews of these games, or of all, should be made again."""
        with explaining_damage():
            return outdated_among(self.scan(GAMES, game_ids), self.annotations.last_word())

    def export(self, table: str, output: str | os.PathLike[str]) -> None:
        """Write a table to a `.parquet` or `.csv` file."""
        path = Path(output)
        with explaining_damage(), explaining_full_disk(path):
            export_rows(path, table, self.scan(table))

    def import_paths(
        self,
        paths: Iterable[str | os.PathLike[str]],
        settings: Settings = _FULL_REVIEW,
        *,
        given: Collection[str] = (),
        tags: Iterable[str] = (),
        variant: str | None = None,
        jobs: int = 1,
        scheduler: str | None = None,
        progress: Progress | None = None,
    ) -> ImportReport:
        """Import files, folders and archives. `progress` is called after each batch is stored.

        In every import, a stored game keeps its conventions and its effort where `settings` has
        the default. Here `given` can name either, to have even the default count.
        `tags` go on every game of the input, stored before or not.
        """
        items = chain.from_iterable(formats.scan(Path(path)) for path in _as_list(paths))
        request, workers = Request.to_import(settings, given), Workers(jobs, scheduler)
        tags = [tidy_tag(tag) for tag in _as_list(tags)]
        if tags:
            self.annotations.check()  # now, and not after the work
        folder = self.path_to_change()
        return import_items(
            folder, items, request, workers=workers, progress=progress, variant=variant, tags=tags
        )

    def import_bytes(
        self,
        files: Iterable[tuple[str, bytes]],
        settings: Settings = _FULL_REVIEW,
        *,
        variant: str | None = None,
        progress: Progress | None = None,
    ) -> ImportReport:
        """Import uploads, each a name and its content."""
        items = chain.from_iterable(formats.scan_bytes(data, name) for name, data in files)
        return self._import(items, settings, Workers(), progress, variant)

    def import_games(
        self,
        games: Iterable[Item],
        settings: Settings = _FULL_REVIEW,
        *,
        jobs: int = 1,
        progress: Progress | None = None,
    ) -> ImportReport:
        """Import games. An error among them is reported as a refusal."""
        return self._import(games, settings, Workers(jobs), progress, None)

    def review_again(
        self, game_ids: Iterable[str], settings: Settings, *, progress: Progress | None = None
    ) -> ImportReport:
        """Replace the reviews of these games, whatever they were. Unknown ids are passed over.

        Each keeps its effort, if `settings` has the default.
        """
        folder, request = self.path_to_change(), Request.to_review_again(settings)
        games = self.games(_as_list(game_ids))
        return import_items(folder, games, request, workers=Workers(), progress=progress)

    def bring_up_to_date(
        self, game_ids: Iterable[str], *, progress: Progress | None = None
    ) -> ImportReport:
        """Review these games again, each with its stored settings."""
        folder, report = self.path_to_change(), ImportReport()
        stored = self.scan(GAMES, game_ids).select("game_id", "quick").collect()
        for (quick,), alike in stored.group_by("quick", maintain_order=True):
            games = self.games(alike["game_id"].to_list())
            request = Request.to_bring_up_to_date(quick=bool(quick))
            import_items(
                folder, games, request, workers=Workers(), progress=progress, report=report
            )
        return report

    def correct(self, game_id: str, turn: int, correction: Correction | None) -> None:
        """Say what a move meant, or with None take that back, and read the game again."""
        if not 1 <= turn <= (turns := self._row(game_id)["turns"]):
            raise LibraryError(f"this game has moves on turns 1 to {turns}, not on turn {turn}")
        self.annotations.correct(game_id, turn, correction)
        self.bring_up_to_date([game_id])

    def delete(self, game_ids: Iterable[str]) -> int:
        """Remove games, with all that was said of them. Returns how many there were."""
        ids = set(_as_list(game_ids))
        with staging(self.path_to_change()) as stage:
            take_back(self.path, stage, Workers())
            migrate(self.path, stage)
            deleted = self._remove(stage, ids)
        self.annotations.forget(ids)
        return deleted

    def _remove(self, stage: Path, ids: set[str]) -> int:
        with locked(self.path) as manifest:
            holders = read_latest(self.path, lambda now: parts_holding(self.path, now.parts, ids))
            parts = parts_without(self.path, stage, manifest.parts, holders, ids)
            if holders:
                compact(self.path, stage, publish(self.path, manifest, parts))
        return sum(part.games for part in manifest.parts) - sum(part.games for part in parts)

    def _import(
        self,
        items: Iterable[Item],
        settings: Settings,
        workers: Workers,
        progress: Progress | None,
        variant: str | None,
    ) -> ImportReport:
        folder, request = self.path_to_change(), Request.to_import(settings)
        return import_items(
            folder, items, request, workers=workers, progress=progress, variant=variant
        )

    def _parts_holding(self, manifest: Manifest, game_ids: list[str]) -> list[Part]:
        """A game's five tables take one search: while a part is live, it holds the same games."""
        ids, parts = self._last_found
        if ids != game_ids or len(parts) < len(ids) or any(p not in manifest.parts for p in parts):
            parts = parts_holding(self.path, manifest.parts, game_ids)
            self._last_found = game_ids, parts
        return parts

    def _row(self, game_id: str) -> dict[str, Any]:
        with explaining_damage():
            rows = self.scan(GAMES, [game_id]).collect()
        if rows.is_empty():
            raise UnknownGameError(game_id)
        return rows.row(0, named=True)


def _as_list(some: Iterable[Any]) -> list[Any]:
    """One id or path stands for a list of one, and not for its letters."""
    return [some] if isinstance(some, str | os.PathLike) else list(some)


def _digest(*paths: Path) -> str:
    digest = blake2b(digest_size=8)
    for path in paths:
        with suppress(FileNotFoundError):
            digest.update(read_shared(path))
    return digest.hexdigest()
