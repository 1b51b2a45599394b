import json

import pytest

from hanabi_logs.library import Library, LibraryError, check_library, rebuild_library
from hanabi_logs.library.annotations import SPARE
from hanabi_logs.library.checksums import checked, with_checksum
from hanabi_logs.library.puzzles import FindingPlace, note_result, puzzle_results
from tests.library.samples import QUICK, flipped, game

FIRST, SECOND = game(0).game_id, game(1).game_id


def said(library):
    notes = Library(library.path).annotations
    return notes.tags().rows(), notes.titles().rows(), notes.dismissed().rows()


@pytest.fixture
def annotated(stocked):
    stocked.annotations.tag([FIRST], " league ")
    stocked.annotations.rename(FIRST, "Friday, game 3")
    stocked.annotations.dismiss(FIRST, 7, "strike")
    return stocked


def test_annotations_outlive_a_new_review_and_a_rebuild(annotated):
    annotated.review_again([FIRST], QUICK)
    rebuild_library(annotated.path)
    assert said(annotated) == (
        [(FIRST, "league")],
        [(FIRST, "Friday, game 3")],
        [(FIRST, 7, "strike")],
    )


def test_each_can_be_taken_back(annotated):
    annotated.annotations.untag([FIRST, SECOND], "league")
    annotated.annotations.rename(FIRST, " ")
    annotated.annotations.restore(FIRST, 7)
    assert said(annotated) == ([], [], [])


def test_they_go_with_their_game(annotated):
    annotated.annotations.tag([SECOND], "league")
    annotated.delete([FIRST])
    assert said(annotated) == ([(SECOND, "league")], [], [])
    assert annotated.annotations.deleted() == {FIRST}


def test_a_kind_that_only_a_later_version_knows_is_kept(annotated):
    path, later = annotated.annotations.path, {"bookmarks": [{"game_id": FIRST, "turn": 3}]}
    path.write_bytes(with_checksum(checked(path.read_bytes()) | later))
    annotated.annotations.tag([SECOND], "league")
    assert json.loads(path.read_text()).items() >= later.items()


def test_aliases_never_chain(library):
    notes = library.annotations
    notes.alias(["al", "alice2"], "Al")
    notes.alias(["Al"], "Alice")
    notes.alias(["ally"], "al")
    assert notes.aliases() == dict.fromkeys(["al", "alice2", "Al", "ally"], "Alice")
    notes.alias(["Alice", "al"], "al")
    notes.unalias(["ally"])
    assert notes.aliases() == dict.fromkeys(["alice2", "Al", "Alice"], "al")


def test_only_one_of_the_revisions_follows_annotations(stocked):
    everything, tables_alone = stocked.revision, stocked.tables_revision
    stocked.annotations.tag([FIRST], "league")
    assert stocked.revision != everything
    assert stocked.tables_revision == tables_alone
    stocked.delete([SECOND])
    assert stocked.tables_revision != tables_alone


def test_a_damaged_file_is_reported_and_not_overwritten(annotated):
    annotated.annotations.path.write_text('{"tags": {"lea')
    with pytest.raises(LibraryError, match="is damaged"):
        annotated.annotations.tag([SECOND], "new")
    assert annotated.annotations.path.read_text() == '{"tags": {"lea'
    assert "annotations.json" in check_library(annotated.path).problems[0]


def test_every_flipped_bit_of_the_annotations_and_of_practice_is_noticed(annotated):
    note_result(annotated, FindingPlace(FIRST, 7, "strike"), solved=True)
    for name, read in {
        "annotations.json": annotated.annotations.last_word,
        "practice.json": lambda: puzzle_results(annotated),
    }.items():
        content = (path := annotated.path / name).read_bytes()
        for bit in range(0, 8 * len(content), 3):
            path.write_bytes(flipped(content, bit))
            with pytest.raises(LibraryError, match="is damaged"):
                read()
        (problem,) = check_library(annotated.path).problems
        assert name in problem
        path.write_bytes(content)


def test_deleting_a_damaged_file_brings_its_copy_back(annotated):
    before, path = said(annotated), annotated.annotations.path
    path.write_text(path.read_text().replace("league", "leaguf"))
    assert "Delete it, and the sound copy" in check_library(annotated.path).problems[0]
    path.unlink()
    assert said(annotated) == before
    annotated.annotations.alias(["Bob"], "Robert")
    (annotated.path / SPARE).write_text("{")
    assert said(annotated) == before
    assert "Nothing is lost" in check_library(annotated.path).problems[0]


def test_an_edit_counts_once_the_checksums_line_is_removed(annotated):
    path = annotated.annotations.path
    lines = path.read_text().replace("league", "cup").splitlines()
    path.write_text("\r\n".join(line for line in lines if "crc32" not in line))
    annotated.annotations.tag([SECOND], "cup")
    assert set(annotated.annotations.tags()["tag"]) == {"cup"}
    assert "crc32" in path.read_text()


def test_practice_results_without_a_checksum_are_kept(stocked):
    (stocked.path / "practice.json").write_text(json.dumps([[[FIRST, 7, "strike"], False]]))
    note_result(stocked, FindingPlace(SECOND, 2, "strike"), solved=True)
    assert puzzle_results(stocked) == {(FIRST, 7, "strike"): False, (SECOND, 2, "strike"): True}
