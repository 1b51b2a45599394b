import random
import shutil

import pytest

from hanabi_logs.library import (
    TABLES,
    Library,
    LibraryError,
    Topic,
    batches,
    check_library,
    rebuild_library,
)
from hanabi_logs.review import Settings
from tests.library.samples import (
    PLAIN,
    QUICK,
    assert_at_rest,
    assert_holds_whole_games,
    assert_same_tables,
    files_of,
    games,
    opening,
    tables,
)


def first_file(library, table):
    return min((library.path / table).iterdir())


def flip(path, place):
    content = bytearray(path.read_bytes())
    content[place] ^= 0x10
    path.write_bytes(content)


HARMS = {
    "missing": lambda path: path.unlink(),
    "flipped": lambda path: flip(path, 100),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:200]),
}


def test_a_check_changes_nothing(stocked):
    before = files_of(stocked.path)
    assert check_library(stocked.path) == (12, 15, [], [])
    assert files_of(stocked.path) == before


@pytest.mark.parametrize(
    ("table", "harm"), [("turns", "missing"), ("knowledge", "flipped"), ("clues", "cut")]
)
def test_a_derived_file_is_found_and_made_again(stocked, table, harm):
    before, path = tables(stocked), first_file(stocked, table)
    HARMS[harm](path)
    (problem,) = check_library(stocked.path).problems
    assert str(path) in problem
    assert "No game is lost: `hanabi-logs rebuild`" in problem
    rebuild_library(stocked.path)
    assert_same_tables(tables(stocked), before)
    assert_at_rest(stocked)


def test_a_rebuild_keeps_each_games_settings(library, tmp_path):
    profile = tmp_path / "ours.toml"
    profile.write_text('base = "basics"')
    library.import_games([opening(number) for number in range(3)], QUICK)
    library.import_games([opening(0)], Settings(conventions=str(profile), effort=2))
    library.import_games([opening(1)], PLAIN)
    before = tables(library)
    profile.unlink()
    for table in TABLES[1:]:
        shutil.rmtree(library.path / table)
    assert rebuild_library(library.path).reviewed_again == 3
    assert_same_tables(tables(library), before)


@pytest.mark.parametrize("harm", ["missing", "cut"])
def test_a_lost_record_costs_only_its_own_games(stocked, harm):
    before = tables(stocked)
    HARMS[harm](first_file(stocked, "games"))
    assert "Restore it from a backup" in check_library(stocked.path).problems[0]
    with pytest.raises(LibraryError, match="hanabi-logs check"):
        stocked.game(games(1)[0].game_id)
    assert rebuild_library(stocked.path).counts[Topic.LOSS] == 1
    assert len(list(stocked.path.glob("damaged/*"))) == (harm == "cut")
    assert stocked.import_games(games(12), QUICK).added == 4
    assert_holds_whole_games(stocked, before)


def test_a_flipped_bit_in_a_record_never_gives_a_wrong_game(stocked, tmp_path):
    before, rng = tables(stocked), random.Random(1)
    for attempt in range(6):
        copy = Library(shutil.copytree(stocked.path, tmp_path / str(attempt)))
        path = first_file(copy, "games")
        flip(path, rng.randrange(path.stat().st_size))
        rebuild_library(copy.path)
        assert copy.num_games >= 8
        assert_holds_whole_games(copy, before)


@pytest.mark.parametrize("harm", ["missing", "cut"])
def test_a_lost_manifest_stops_everything_until_a_rebuild(stocked, harm):
    before = tables(stocked)
    HARMS[harm](stocked.path / "manifest.json")
    files = files_of(stocked.path)
    with pytest.raises(LibraryError, match="hanabi-logs rebuild"):
        stocked.import_games(games(1), QUICK)
    assert files_of(stocked.path) == files
    rebuild_library(stocked.path)
    assert_same_tables(tables(stocked), before)
    stocked.import_games(games(13), QUICK)
    assert stocked.scan("games").collect()["import_order"].to_list() == list(range(13))


def test_damage_is_not_copied_under_a_new_checksum(stocked):
    flip(first_file(stocked, "knowledge"), 100)
    with pytest.raises(LibraryError, match="hanabi-logs check"):
        stocked.delete([games(1)[0].game_id])
    assert (stocked.num_games, len(check_library(stocked.path).problems)) == (12, 1)


def test_a_part_that_takes_several_batches_stays_one_part(library, monkeypatch):
    library.import_games(games(12), QUICK)
    before = tables(library)
    monkeypatch.setattr(batches, "QUICK_BATCH", 5)
    rebuild_library(library.path)
    assert check_library(library.path).files == len(TABLES)
    assert_same_tables(tables(library), before)
    assert_at_rest(library)


def test_there_is_nothing_to_check_or_rebuild_in_another_folder(tmp_path):
    for attempt in (check_library, rebuild_library):
        with pytest.raises(LibraryError, match=r"there (is|are) no"):
            attempt(tmp_path)
    assert not files_of(tmp_path)
