"""Games, logs and comparisons that the library's tests share."""

from dataclasses import replace
from functools import cache

from polars.testing import assert_frame_equal

from hanabi_logs.formats import write_json
from hanabi_logs.library import TABLES, check_library
from hanabi_logs.review import Settings
from tests.building import random_game

QUICK = Settings(quick=True)
PLAIN = Settings(conventions="none")


@cache
def game(number):
    """A whole game with strikes and lost cards, of 2 to 4 players."""
    played = random_game(number, 2 + number % 3, care=0.93)
    return replace(played, source="night.jsonl", source_id=str(number + 1))


def games(count):
    """Twelve different games; after those, the same under new ids."""
    return [replace(game(number % 12), source_id=str(number + 1)) for number in range(count)]


def opening(number):
    """A game's first moves, which are quick to review in full."""
    return replace(game(number), packed_moves=game(number).packed_moves[:24])


def write_log(path, logged):
    path.write_bytes(b"".join(write_json(one) + b"\n" for one in logged))
    return path


def tables(library):
    return {table: library.scan(table).collect() for table in TABLES}


def assert_same_tables(found, expected):
    for table in TABLES:
        assert_frame_equal(found[table], expected[table])


def assert_holds_whole_games(library, complete):
    """The library is sound, and each of its games has exactly the rows that `complete` gives it."""
    found = tables(library)
    ids = found["games"].select("game_id")
    assert ids["game_id"].is_unique().all()
    for table in TABLES[1:]:
        expected = complete[table].join(ids, on="game_id", how="semi", maintain_order="left")
        assert_frame_equal(found[table], expected, check_row_order=False)
    assert not check_library(library.path).problems


def files_of(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def assert_at_rest(library):
    """Nothing is in the folder but the listed files."""
    assert len(list(library.path.rglob("*.parquet"))) == check_library(library.path).files
    assert not list(library.path.rglob("*.draft"))
    assert not (library.path / ".staging").exists()


def flipped(content, bit):
    changed = bytearray(content)
    changed[bit // 8] ^= 1 << bit % 8
    return bytes(changed)
