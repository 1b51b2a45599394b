"""What users add to a library. It has a file of its own, which no review or rebuild touches."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec
import polars as pl
from filelock import FileLock

from hanabi_logs.conventions import Correction
from hanabi_logs.library.checksums import CHECKSUM, checked, with_checksum
from hanabi_logs.library.errors import LibraryError, ReadOnlyError
from hanabi_logs.library.files import replace_file
from hanabi_logs.library.last_word import LastWord
from hanabi_logs.library.manifest import FORMAT_VERSION, MANIFEST, read_manifest, write_manifest
from hanabi_logs.library.teams import Adoption, StoredTeam, people_among
from hanabi_logs.library.writing import explaining_full_disk, locked
from hanabi_logs.shared_files import read_shared

ANNOTATIONS = "annotations.json"
SPARE = "annotations.spare.json"  # a second copy, which is read if the first is not there
MAX_COMMENT = 2_000  # characters
_T = TypeVar("_T")


class Dismissal(msgspec.Struct, frozen=True, order=True):
    """It belongs to the move, whatever a later review calls that."""

    game_id: str
    turn: int
    kind: str  # of the finding at the time


class TurnComment(msgspec.Struct, frozen=True):
    turn: int
    text: str


class _Content(msgspec.Struct):
    """A new kind of annotation is a field with a default. It needs no new format."""

    tags: dict[str, set[str]] = {}  # game ids, by tag
    titles: dict[str, str] = {}  # by game id
    aliases: dict[str, str] = {}  # a name in the logs -> the person
    dismissed: set[Dismissal] = set()
    deleted: set[str] = set()  # game ids
    deleted_at: dict[str, int] = {}  # by game id, the manifest's revision after its deletion
    comments: dict[str, list[TurnComment]] = {}  # by game id, oldest first
    corrections: dict[str, tuple[Correction, ...]] = {}  # by game id, in turn order
    teams: list[StoredTeam] = []
    adoptions: list[Adoption] = []


class Annotations:
    """All that users add to their games. Each call reads or writes the file."""

    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        self._folder, self._read_only = folder, read_only
        self.path, self._spare = folder / ANNOTATIONS, folder / SPARE

    def tags(self) -> pl.DataFrame:
        """One row per tag on a game: `game_id`, `tag`."""
        rows = sorted((game, tag) for tag, games in self._read().tags.items() for game in games)
        return pl.DataFrame(rows, {"game_id": pl.String, "tag": pl.String}, orient="row")

    def titles(self) -> pl.DataFrame:
        """One row per renamed game: `game_id`, `title`."""
        rows = sorted(self._read().titles.items())
        return pl.DataFrame(rows, {"game_id": pl.String, "title": pl.String}, orient="row")

    def title(self, game_id: str) -> str:
        """Empty if the game was given none."""
        return self._read().titles.get(game_id, "")

    def aliases(self) -> dict[str, str]:
        """The person behind each name that has been joined to another. No person is a key."""
        return self._read().aliases

    def dismissed(self) -> pl.DataFrame:
        """One row per dismissal: `game_id`, `turn`, and the `kind` that its finding had then."""
        rows = [msgspec.structs.astuple(entry) for entry in sorted(self._read().dismissed)]
        schema = {"game_id": pl.String, "turn": pl.Int32, "kind": pl.String}
        return pl.DataFrame(rows, schema, orient="row")

    def mark_dismissed(self, findings: pl.LazyFrame) -> pl.LazyFrame:
        """Rows of `findings`, with `dismissed`. A row with no seat is no move's, so never is."""
        moves = self.dismissed().lazy().select("game_id", "turn", dismissed=True).unique()
        marked = findings.join(moves, ["game_id", "turn"], "left", maintain_order="left")
        return marked.with_columns(pl.col("dismissed").is_not_null() & pl.col("seat").is_not_null())

    def deleted(self) -> set[str]:
        """The ids of the games that were ever deleted. Some may have been imported again."""
        return self._read().deleted

    def deletions(self, *, at_latest: int) -> dict[str, int]:
        """For each of those, a revision that had lost it; `at_latest` where none was noted."""
        content = self._read()
        return dict.fromkeys(content.deleted, at_latest) | content.deleted_at

    def comments(self, game_id: str) -> list[TurnComment]:
        return self._read().comments.get(game_id, [])

    def teams(self) -> list[StoredTeam]:
        """In the order of their names."""
        return self._read().teams

    def last_word(self) -> LastWord:
        """All that bears on how games are reviewed, as it is now."""
        return self._read_as(LastWord)

    def check(self) -> None:
        """Raises `LibraryError` if they cannot be read."""
        self._read()

    def check_both_copies(self) -> None:
        self.check()
        if fault := _fault_in(self._spare):
            raise LibraryError(
                f"{self._spare} is damaged ({fault}). Nothing is lost: delete it, "
                "and your next change makes it again"
            )

    def tag(self, game_ids: Iterable[str], tag: str) -> None:
        self.tag_each({tag: game_ids})

    def tag_each(self, games_by_tag: Mapping[str, Iterable[str]]) -> None:
        tagging = [(tidy_tag(tag), game_ids) for tag, game_ids in games_by_tag.items()]
        with self._editing() as content:
            for tag, game_ids in tagging:
                content.tags.setdefault(_spelling(tag, content.tags), set()).update(game_ids)

    def untag(self, game_ids: Iterable[str], tag: str) -> None:
        with self._editing() as content:
            content.tags.get(_spelling(tag.strip(), content.tags), set()).difference_update(
                game_ids
            )

    def rename(self, game_id: str, title: str) -> None:
        """An empty title takes the game's title away."""
        with self._editing() as content:
            content.titles[game_id] = title.strip()

    def alias(self, names: Iterable[str], person: str) -> None:
        """Count these names, and any that were joined to them, as this person."""
        if not person.strip():
            raise LibraryError("a person's name cannot be empty")
        joined = set(names)
        with self._editing() as content:
            aliases = content.aliases
            person = person if person in joined else aliases.get(person, person)
            joined |= {name for name, known_as in aliases.items() if known_as in joined}
            aliases |= dict.fromkeys(joined, person)
            aliases.pop(person, None)

    def unalias(self, names: Iterable[str]) -> None:
        with self._editing() as content:
            for name in names:
                content.aliases.pop(name, None)

    def dismiss(self, game_id: str, turn: int, kind: str) -> None:
        with self._editing() as content:
            content.dismissed.add(Dismissal(game_id, turn, str(kind)))

    def restore(self, game_id: str, turn: int) -> None:
        """Undo `dismiss`."""
        with self._editing() as content:
            content.dismissed -= {
                d for d in content.dismissed if (d.game_id, d.turn) == (game_id, turn)
            }

    def comment(self, game_id: str, turn: int, text: str) -> None:
        """The same words on the same turn, as from a second click, are kept once."""
        added = TurnComment(turn, text.strip())
        if not added.text:
            raise LibraryError("a comment cannot be empty")
        if len(added.text) > MAX_COMMENT:
            raise LibraryError(f"a comment may have at most {MAX_COMMENT:,} characters")
        with self._editing() as content:
            if added not in (comments := content.comments.setdefault(game_id, [])):
                comments.append(added)

    def uncomment(self, game_id: str, turn: int, text: str) -> None:
        with self._editing() as content:
            comments = content.comments.get(game_id, [])
            content.comments[game_id] = [c for c in comments if c != TurnComment(turn, text)]

    def correct(self, game_id: str, turn: int, correction: Correction | None) -> None:
        """None takes the turn's correction back. It tells on the game's next review."""
        with self._editing() as content:
            others = [other for other in content.corrections.get(game_id, ()) if other.turn != turn]
            content.corrections[game_id] = tuple(sorted(filter(None, [*others, correction])))

    def save_team(self, team: StoredTeam, *, replacing: str | None = None) -> None:
        """`replacing` is the name that the team has had so far, if it is not new."""
        with self._editing() as content:
            others = [other for other in content.teams if other.name != replacing]
            team.check(others, content.aliases)
            content.teams = sorted([*others, team], key=lambda team: team.name.casefold())

    def delete_team(self, name: str) -> None:
        with self._editing() as content:
            content.teams = [team for team in content.teams if team.name != name]

    def adopt(self, players: Iterable[str], rule: str) -> None:
        """The rule holds for the games that these players import from now on."""
        players, first = tuple(players), read_manifest(self._folder).next_import_order
        with self._editing() as content:
            if not _adoptions_of(content, players, rule):
                content.adoptions = [
                    *content.adoptions,
                    Adoption(players, rule, datetime.now(UTC), first),
                ]

    def drop_rule(self, players: Iterable[str], rule: str) -> None:
        with self._editing() as content:
            dropped = _adoptions_of(content, players, rule)
            content.adoptions = [one for one in content.adoptions if one not in dropped]

    def forget(self, game_ids: set[str]) -> None:
        """Drop all that was said of these games, and note that they have just been deleted."""
        revision = read_manifest(self._folder).revision
        with self._editing() as content:
            content.deleted |= game_ids
            content.deleted_at |= dict.fromkeys(game_ids, revision)
            content.tags = {tag: games - game_ids for tag, games in content.tags.items()}
            content.titles = {i: t for i, t in content.titles.items() if i not in game_ids}
            content.dismissed = {d for d in content.dismissed if d.game_id not in game_ids}
            for game_id in game_ids:
                content.comments.pop(game_id, None)
                content.corrections.pop(game_id, None)

    def _read(self) -> _Content:
        content = self._read_as(_Content)
        content.tags = _joined_by_case(content.tags)
        return content

    def _read_as(self, shape: type[_T]) -> _T:
        for path in (self.path, self._spare):
            try:
                return _decode(read_shared(path), shape)
            except FileNotFoundError:
                continue
            except (msgspec.DecodeError, UnicodeError) as error:
                raise LibraryError(f"{path} is damaged ({error}). {self._remedy()}") from None
        return shape()

    def _remedy(self) -> str:
        if self._spare.exists() and not _fault_in(self._spare):
            remedy = f"Delete it, and the sound copy in {SPARE} takes its place"
        else:
            remedy = (
                "Restore it from a backup; deleting it loses all that you added, "
                "such as tags, teams and corrections, but no game"
            )
        return (
            f'{remedy}. To keep it as you have edited or mended it, remove its "{CHECKSUM}" line. '
            "`hanabi-logs check` looks at the rest of the library"
        )

    @contextmanager
    def _editing(self) -> Iterator[_Content]:
        """It has a lock of its own, so that tagging does not wait for an import."""
        if self._read_only:
            raise ReadOnlyError
        is_older = read_manifest(self._folder).format_version < FORMAT_VERSION
        if is_older or not (self._folder / MANIFEST).exists():
            with locked(self._folder) as manifest:
                write_manifest(self._folder, manifest)
        with explaining_full_disk(self._folder), FileLock(self._folder / ".annotations.lock"):
            content = self._read()
            yield content
            content.tags = _without_empty(content.tags)
            content.titles = _without_empty(content.titles)
            content.comments = _without_empty(content.comments)
            content.corrections = _without_empty(content.corrections)
            # The kinds that only a later version knows stay as they are.
            kinds = self._read_as(dict) | msgspec.structs.asdict(content)
            kinds.pop(CHECKSUM, None)
            encoded = with_checksum(kinds)
            for path in (self.path, self._spare):
                replace_file(path, encoded)


def _adoptions_of(content: _Content, players: Iterable[str], rule: str) -> list[Adoption]:
    people = people_among(players, content.aliases)
    same_rule = (one for one in content.adoptions if one.rule == rule)
    return [one for one in same_rule if people_among(one.players, content.aliases) == people]


def tidy_tag(tag: str) -> str:
    """As it is stored. Raises `LibraryError` if it is no tag."""
    if not tag.strip():
        raise LibraryError("a tag cannot be empty")
    return tag.strip().encode(errors="replace").decode()


def _spelling(tag: str, tags: Iterable[str]) -> str:
    """Letter case makes no other tag, and the spelling in use stays."""
    return next((known for known in tags if known.lower() == tag.lower()), tag)


def _joined_by_case(tags: dict[str, set[str]]) -> dict[str, set[str]]:
    """Earlier versions kept `Friday` and `friday` apart. The one on more games names both."""
    spellings: dict[str, str] = {}
    joined: dict[str, set[str]] = {}
    for tag in sorted(tags, key=lambda tag: -len(tags[tag])):
        joined.setdefault(spellings.setdefault(tag.lower(), tag), set()).update(tags[tag])
    return joined


def _decode(content: bytes, shape: type[_T]) -> _T:
    _verify(content)
    return msgspec.json.decode(content, type=shape)


@lru_cache(maxsize=2)  # a page reads the same file many times
def _verify(content: bytes) -> None:
    checked(content)


def _fault_in(path: Path) -> str | None:
    try:
        _decode(read_shared(path), _Content)
    except FileNotFoundError:
        pass
    except (msgspec.DecodeError, UnicodeError) as error:
        return str(error)
    return None


def _without_empty(entries: dict[str, _T]) -> dict[str, _T]:
    return {key: entry for key, entry in entries.items() if entry}
