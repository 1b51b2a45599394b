"""An older `manifest.json` is put back, as a sync tool or a partial restore does."""

import shutil
from dataclasses import replace

import pytest
from polars.testing import assert_frame_equal

from hanabi_logs.library import TABLES, Topic, check_library, rebuild_library, writing
from tests.library.samples import (
    PLAIN,
    QUICK,
    assert_at_rest,
    files_of,
    game,
    games,
    opening,
    tables,
)

IDS = [one.game_id for one in games(12)]


def add(library):
    library.import_games([opening(5)], PLAIN)


def merge_parts(library):
    for one in games(9)[2:]:
        library.import_games([one], QUICK)


def add_and_delete(library):
    library.import_games(games(5), QUICK)
    library.delete([IDS[0], IDS[3]])


def delete_a_whole_part(library):
    library.delete(IDS[:2])


def delete_and_import_again(library):
    library.delete([IDS[0]])
    library.import_games([game(0)], QUICK)


def add_a_note(library):
    library.import_games([replace(game(0), notes=(("f",), ()))], QUICK)


CHANGES = [
    add,
    merge_parts,
    add_and_delete,
    delete_a_whole_part,
    delete_and_import_again,
    add_a_note,
]
MENDS = {
    "import": lambda library: library.import_games([], QUICK),
    "rebuild": lambda library: rebuild_library(library.path),
}


@pytest.fixture
def backup(library, tmp_path):
    library.import_games(games(2), QUICK)
    return shutil.copytree(library.path, tmp_path / "backup")


def assert_holds(library, expected):
    for table in TABLES:
        found = library.scan(table).collect().sort("game_id", maintain_order=True)
        assert_frame_equal(found, expected[table].sort("game_id", maintain_order=True))
    assert not check_library(library.path).problems
    assert_at_rest(library)


@pytest.mark.parametrize(
    ("change", "mend"),
    [(change, "import") for change in CHANGES] + [(change, "rebuild") for change in CHANGES[1:3]],
)
def test_the_library_is_again_as_it_last_was(library, backup, change, mend):
    change(library)
    expected = tables(library)
    shutil.copy(backup / "manifest.json", library.path)
    before = files_of(library.path)
    (problem,) = check_library(library.path).problems
    assert "is older than the files" in problem
    assert files_of(library.path) == before
    assert MENDS[mend](library).counts[Topic.LOSS] == 0
    assert_holds(library, expected)


@pytest.mark.parametrize("mend", MENDS)
def test_of_two_copies_of_a_game_the_newer_stays(library, backup, mend):
    add_a_note(library)
    library.import_games(games(3), QUICK)
    expected = tables(library)
    shutil.copytree(backup, library.path, dirs_exist_ok=True)
    assert "lacks 1 stored game" in check_library(library.path).problems[0]
    assert "lacked 1 stored game, now taken back" in MENDS[mend](library).notes[0]
    assert_holds(library, expected)


@pytest.mark.parametrize("mend", MENDS)
def test_an_old_file_brings_no_deleted_game_back_and_is_set_aside(library, backup, mend):
    library.delete([IDS[0]])
    library.import_games(games(3)[1:], QUICK)
    expected = tables(library)
    shutil.copytree(backup / "games", library.path / "games", dirs_exist_ok=True)
    assert not check_library(library.path).problems
    assert "1 game that you had deleted" in MENDS[mend](library).notes[0]
    assert len(list(library.path.glob("damaged/*"))) == 1
    assert_holds(library, expected)


def test_a_deletion_that_was_cut_short_leaves_nothing_to_take_back(library, backup, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(writing, "_remove", lambda paths: None)
        patch.setattr(library.annotations, "forget", lambda ids: None)
        library.delete([IDS[0]])
    assert not check_library(library.path).problems
    assert not MENDS["import"](library).notes
    assert library.num_games == 1
    assert_at_rest(library)


def test_a_newer_part_does_not_hide_a_real_loss(library, backup):
    library.import_games(games(3), QUICK)
    for path in backup.glob("*/*.parquet"):
        (library.path / path.relative_to(backup)).unlink()
    shutil.copy(backup / "manifest.json", library.path)
    assert "Restore it from a backup" in check_library(library.path).problems[1]
    assert rebuild_library(library.path).counts[Topic.LOSS] == 1
    assert library.num_games == 1
    shutil.copytree(backup / "games", library.path / "games", dirs_exist_ok=True)
    MENDS["import"](library)
    assert library.num_games == 3


def test_a_damaged_record_that_is_not_listed_is_set_aside(library, backup):
    library.import_games(games(3), QUICK)
    shutil.copy(backup / "manifest.json", library.path)
    max((library.path / "games").iterdir()).write_bytes(b"PAR1")
    assert "which is damaged" in check_library(library.path).problems[0]
    assert MENDS["import"](library).counts[Topic.LOSS] == 1
    assert [path.read_bytes() for path in library.path.glob("damaged/*")] == [b"PAR1"]
