"""One batch, from logs to staged files. It runs in any process that can reach the library."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from hanabi_logs.engine import Batch, Replay, replay_batch
from hanabi_logs.formats import Piece, Skipped, decode
from hanabi_logs.library.annotations import Annotations
from hanabi_logs.library.batches import Item
from hanabi_logs.library.files import parquet_writer, seal
from hanabi_logs.library.index import stored_rows
from hanabi_logs.library.last_word import LastWord
from hanabi_logs.library.reading import read_latest
from hanabi_logs.library.recipe import QUICK, Recipe
from hanabi_logs.library.records import game_from
from hanabi_logs.library.report import Remark, Topic, label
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

GAMES_PER_ROW_GROUP = 512  # replayed together, which bounds a worker's memory


class Task(NamedTuple):
    folder: Path
    stage: Path
    items: Sequence[Item]
    recipe: Recipe
    variant: str | None = None  # of links whose variant id is not known
    force: bool = False  # review even the games that the library has reviewed this way


class Done(NamedTuple):
    game_ids: list[str]  # of every good game in the batch, whether or not it needed work
    remarks: list[Remark]
    games: pa.Table | None  # the rows of those that did; the library adds `import_order`
    files: dict[str, Staged]  # their derived tables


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
        annotations = Annotations(task.folder)
        self.last_word = LastWord() if task.recipe.quick else annotations.last_word()
        self.game_ids: dict[int, str] = {}
        self.remarks: dict[int, Remark] = {}

    def finish(self) -> Done:
        games = self._needing_work(self._decoded())
        records, files = self._write(games) if games else (None, {})
        remarks = [self.remarks[place] for place in sorted(self.remarks)]
        return Done(list(self.game_ids.values()), remarks, records, files)

    def _decoded(self) -> dict[int, Game]:
        games = {}
        for place, item in enumerate(self.task.items):
            if isinstance(item, Skipped):
                self.remarks[place] = Remark(Topic.SKIPPED, item.source)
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
        if self.task.force:
            return games
        columns = ["game_id", "players", *Recipe._fields]
        known = self._stored(list(self.game_ids.values()), columns)
        due = [game_id for game_id, row in known.items() if self._is_due(row)]
        records = self._stored(due, schema_of(GAMES).names())
        wanted = {}
        for place, game_id in self.game_ids.items():
            if game_id in records:
                wanted[place] = game_from(records.pop(game_id))
            elif game_id not in known:
                wanted[place] = games[place]
        return wanted

    def _is_due(self, row: dict[str, Any]) -> bool:
        recipe = self.last_word.recipe_for(row["players"], self.task.recipe)
        return recipe.improves_on(Recipe.stored_in(row))

    def _stored(self, game_ids: list[str], columns: list[str]) -> dict[str, dict[str, Any]]:
        folder = self.task.folder
        return read_latest(folder, lambda now: stored_rows(folder, now, game_ids, columns))

    def _write(self, games: dict[int, Game]) -> tuple[pa.Table | None, dict[str, Staged]]:
        paths = {table: new_file(self.task.stage) for table in DERIVED_TABLES}
        records = []
        with ExitStack() as opened:
            writers = {t: opened.enter_context(parquet_writer(p, t)) for t, p in paths.items()}
            for places, batch in self._replayed(games):
                reviewed = None if self.task.recipe.quick else self._reviewed(places, batch)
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

    def _reviewed(self, places: list[int], batch: Batch) -> list[Reviewed]:
        reviewed = []
        for place, game in zip(places, batch.games, strict=True):
            replay, recipe = Replay(game), self.last_word.recipe_for(game.players, self.task.recipe)
            settings = self.last_word.settings_for(game, recipe)
            try:
                reviewed.append(Reviewed(review_game(replay, settings), recipe))
            except Exception as error:  # the game is kept, and the next import tries again
                reviewed.append(Reviewed(review_game(replay, Settings(quick=True)), QUICK))
                text = f"the review failed ({_our_fault(error)}); the game itself is kept"
                where = label(game.source, game.source_id)
                self.remarks[place] = Remark(Topic.WARNING, f"{where}: {text}")
        return reviewed

    def _refuse(self, place: int, error: HanabiLogsError) -> None:
        item = self.task.items[place]
        located = item.locate(error) if isinstance(item, Piece) else error
        self.remarks[place] = Remark(Topic.REFUSAL, str(located))
        self.game_ids.pop(place, None)


def _why_illegal(game: Game) -> HanabiLogsError:
    try:
        Replay(game)
    except HanabiLogsError as error:
        return error
    raise AssertionError("one engine both refused and accepted a game")


def _our_fault(error: Exception) -> str:
    return f"a fault in hanabi-logs: {error!r}"
