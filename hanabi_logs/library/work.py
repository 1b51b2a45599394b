"""One batch, from logs to staged files. It runs in any process that can reach the library."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from hanabi_logs.conventions.learning.learned import Learned
from hanabi_logs.engine import Batch, Replay, replay_batch
from hanabi_logs.formats import Piece, Skipped, decode
from hanabi_logs.formats.site_tags import tags_in
from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.batches import Item
from hanabi_logs.library.files import parquet_writer, seal
from hanabi_logs.library.index import stored_rows
from hanabi_logs.library.last_word import LastWord
from hanabi_logs.library.merging import MERGED_COLUMNS, has_extras, merged
from hanabi_logs.library.pooling import learned_in
from hanabi_logs.library.reading import read_latest
from hanabi_logs.library.recipe import QUICK, Recipe
from hanabi_logs.library.records import game_from
from hanabi_logs.library.report import ImportRemark, Topic, label
from hanabi_logs.library.request import Request
from hanabi_logs.library.reviews import corrections_in
from hanabi_logs.library.schemas import DERIVED_TABLES, GAMES, schema_of
from hanabi_logs.library.tables import Reviewed, build_tables
from hanabi_logs.library.writing import Staged, new_file
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import (
    STOCK_NAMES,
    Game,
    HanabiLogsError,
    Move,
    Rules,
    pack_moves,
    parse_variant,
)

GAMES_PER_ROW_GROUP = 1_024  # replayed together, which bounds a worker's memory


# Should another writer change one of these during a review, the review is made again.
BASIS_COLUMNS = ("game_id", "corrections", "stop", *Recipe._fields, *MERGED_COLUMNS)


class Task(NamedTuple):
    folder: Path
    stage: Path
    items: Sequence[Item]
    request: Request
    variant: str | None = None  # of links whose variant id is not known
    as_new: bool = False  # review every game, without looking at what the library holds
    learned: Mapping[str, Learned] | None = None  # by id, from the teams' games


class Done(NamedTuple):
    game_ids: list[str]  # of every good game in the batch, whether or not it needed work
    remarks: list[ImportRemark]
    games: pa.Table | None  # the rows of those that were reviewed; the library adds `import_order`
    files: dict[str, Staged]  # their derived tables
    basis: dict[str, dict[str, Any]]  # by id, the stored rows that the work went by
    merged: dict[str, Game]  # by id, the stored games to which their logs added something
    failed: set[str]  # the ids of those that got a quick review for want of a full one
    tags: list[tuple[str, str]]  # a game's id, and a tag that its log has


def run_task(task: Task) -> Done:
    return _Run(task).finish()


def compile_for(recipe: Recipe) -> None:
    """Review a tiny game, so that a cold cache is filled once and not by every worker."""
    rules, moves = Rules(), pack_moves([Move.play(order) for order in (3, 9, 4)])
    deck = parse_variant(rules.variant).deck
    game = Game(players=STOCK_NAMES[:2], rules=rules, deck=deck, packed_moves=moves)
    review_game(Replay(game), recipe.settings())


class _Run:
    """Each item ends up in `game_ids` or in `remarks`, by its place in the batch."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.game_ids: dict[int, str] = {}
        self.remarks: dict[int, ImportRemark] = {}
        self.basis: dict[str, dict[str, Any]] = {}
        self.merged: dict[str, Game] = {}
        self.failed: set[str] = set()
        self.learned: dict[str, Learned | None] = {}  # by id, as the games were read until now

    @cached_property
    def last_word(self) -> LastWord:
        return Annotations(self.task.folder).last_word()

    def finish(self) -> Done:
        games = self._needing_work(self._decoded())
        records, files = self._write(games) if games else (None, {})
        remarks = [self.remarks[place] for place in sorted(self.remarks)]
        ids = list(self.game_ids.values())
        pieces = ((game_id, self.task.items[place]) for place, game_id in self.game_ids.items())
        tags = [(i, tag) for i, item in pieces if isinstance(item, Piece) for tag in tags_in(item)]
        return Done(ids, remarks, records, files, self.basis, self.merged, self.failed, tags)

    def _decoded(self) -> dict[int, Game]:
        games = {}
        for place, item in enumerate(self.task.items):
            if isinstance(item, Skipped):
                self.remarks[place] = ImportRemark(Topic.SKIPPED, item.source)
            elif isinstance(item, HanabiLogsError):
                self._refuse(place, item)
            else:
                try:
                    game = item if isinstance(item, Game) else self._decode(item)
                    games[place], self.game_ids[place] = game, game.game_id
                except HanabiLogsError as error:
                    self._refuse(place, error)
        return games

    def _decode(self, piece: Piece) -> Game:
        try:
            return decode(piece, variant=self.task.variant)
        except HanabiLogsError:
            raise
        except Exception as error:  # a fault of ours must not cost the other games
            raise HanabiLogsError(f"it could not be read ({_our_fault(error)})") from error

    def _needing_work(self, games: dict[int, Game]) -> dict[int, Game]:
        """New games, and the stored record of each one that is due another review."""
        if self.task.as_new:
            return games
        logged: dict[str, Game] = {}
        for place, game_id in self.game_ids.items():
            game = games[place]
            logged[game_id] = merged(logged[game_id], game) if game_id in logged else game
        known = self._stored(list(logged), ["players", *BASIS_COLUMNS])
        wanted = self._due_among(known, logged)
        if not self.task.request.again:
            wanted |= {game_id: game for game_id, game in logged.items() if game_id not in known}
        return {place: wanted[id_] for place, id_ in self.game_ids.items() if id_ in wanted}

    def _due_among(
        self, known: dict[str, dict[str, Any]], logged: dict[str, Game]
    ) -> dict[str, Game]:
        """Of the stored games. It also notes what their logs add to them."""
        again = self.task.request.again
        due = {game_id for game_id, row in known.items() if again or self._is_due(row)}
        to_read = [game_id for game_id in known if game_id in due or has_extras(logged[game_id])]
        games = {}
        for game_id, row in self._stored(to_read, schema_of(GAMES).names()).items():
            stored = game_from(row)
            game = stored if again else merged(stored, logged[game_id])
            if game != stored:
                self.merged[game_id] = game
            if game_id in due or game.stop != stored.stop:
                games[game_id] = game
                self.learned[game_id] = learned_in(row["learned"])
            if game_id in games or game_id in self.merged:
                self.basis[game_id] = {name: known[game_id][name] for name in BASIS_COLUMNS}
        return games

    def _is_due(self, row: dict[str, Any]) -> bool:
        stored = Recipe.stored_in(row)
        if self.task.request.recipe.quick:
            return QUICK.improves_on(stored)
        recipe = self.last_word.recipe_for(row["players"], self.task.request.recipe_for(stored))
        corrections = self.last_word.corrections.get(row["game_id"], ())
        return recipe.improves_on(stored) or corrections != corrections_in(row)

    def _recipe_for(self, game_id: str) -> Recipe:
        row, request = self.basis.get(game_id), self.task.request
        return request.recipe_for(Recipe.stored_in(row)) if row else request.recipe

    def _stored(self, game_ids: list[str], columns: list[str]) -> dict[str, dict[str, Any]]:
        folder = self.task.folder
        return read_latest(folder, lambda now: stored_rows(folder, now, game_ids, columns))

    def _write(self, games: dict[int, Game]) -> tuple[pa.Table | None, dict[str, Staged]]:
        paths = {table: new_file(self.task.stage) for table in DERIVED_TABLES}
        records = []
        with ExitStack() as opened:
            writers = {t: opened.enter_context(parquet_writer(p, t)) for t, p in paths.items()}
            for places, batch in self._replayed(games):
                reviewed = self._reviewed(places, batch)
                tables = build_tables(batch, [self.game_ids[place] for place in places], reviewed)
                records.append(tables[GAMES])
                for table, writer in writers.items():
                    writer.write_table(tables[table])
        files = {table: Staged(path, seal(path)) for table, path in paths.items()}
        return (pa.concat_tables(records) if records else None), files

    def _replayed(self, games: dict[int, Game]) -> Iterator[tuple[list[int], Batch]]:
        """The legal games, a row group at a time, each id once."""
        every_place, seen = list(games), set[str]()
        for start in range(0, len(every_place), GAMES_PER_ROW_GROUP):
            places = every_place[start : start + GAMES_PER_ROW_GROUP]
            batch = replay_batch([games[place] for place in places])
            legal = (batch.entries["legal_moves"] == batch.entries["turns"]).tolist()
            good = []
            for place, is_legal in zip(places, legal, strict=True):
                if not is_legal:
                    self._refuse(place, _why_illegal(games[place]))
                elif self.game_ids[place] not in seen:
                    seen.add(self.game_ids[place])
                    good.append(place)
            if good == places:
                yield places, batch
            elif good:
                yield good, replay_batch([games[place] for place in good])

    def _reviewed(self, places: list[int], batch: Batch) -> list[Reviewed] | None:
        """None if all are to be quick."""
        recipes = [self._recipe_for(self.game_ids[place]) for place in places]
        if all(recipe.quick for recipe in recipes):
            return None
        reviewed = []
        for place, game, asked in zip(places, batch.games, recipes, strict=True):
            replay, recipe = Replay(game), self.last_word.recipe_for(game.players, asked)
            settings = self.last_word.settings_for(game, recipe)
            try:
                settings = self._having_learned(self.game_ids[place], replay, settings)
                reviewed.append(Reviewed(review_game(replay, settings), recipe))
            except Exception as error:  # the game is kept, and the next import tries again
                reviewed.append(Reviewed(review_game(replay, Settings(quick=True)), QUICK))
                self.failed.add(self.game_ids[place])
                text = f"the review failed ({_our_fault(error)}); the game itself is kept"
                where = label(game.source, game.source_id)
                self.remarks[place] = ImportRemark(Topic.WARNING, f"{where}: {text}")
        return reviewed

    def _having_learned(self, game_id: str, replay: Replay, settings: Settings) -> Settings:
        """A stored game starts from what its team's games showed, which saves a second review."""
        if self.task.learned:
            return replace(settings, learned=self.task.learned.get(game_id))
        alone, stored = settings.having_learned(replay), self.learned.get(game_id)
        still_holds = alone.learned and stored and stored.evidence == alone.learned.evidence
        return replace(settings, learned=stored) if still_holds else alone

    def _refuse(self, place: int, error: HanabiLogsError) -> None:
        item = self.task.items[place]
        located = item.locate(error) if isinstance(item, Piece) else error
        self.remarks[place] = ImportRemark(Topic.REFUSAL, str(located))
        self.merged.pop(self.game_ids.pop(place, ""), None)


def _why_illegal(game: Game) -> HanabiLogsError:
    try:
        Replay(game)
    except HanabiLogsError as error:
        return error
    raise AssertionError("one engine both refused and accepted a game")


def _our_fault(error: Exception) -> str:
    return f"a fault in hanabi-logs: {error!r}"
