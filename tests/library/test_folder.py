import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from hanabi_logs.library import Library, LibraryError, check_library, compaction, rebuild_library
from tests.library.samples import (
    QUICK,
    assert_at_rest,
    assert_holds_whole_games,
    assert_same_tables,
    files_of,
    game,
    games,
    tables,
)


def test_reading_creates_nothing(library):
    assert library.scan("turns").collect().is_empty()
    assert (library.num_games, library.annotations.aliases()) == (0, {})
    assert library.revision
    assert not library.path.exists()


def test_the_default_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HANABI_LOGS_LIBRARY", str(tmp_path / "chosen"))
    assert Library().path == tmp_path / "chosen"
    monkeypatch.delenv("HANABI_LOGS_LIBRARY")
    monkeypatch.setattr("hanabi_logs.library.library.user_data_path", lambda name: tmp_path / name)
    assert Library().path == tmp_path / "hanabi-logs" / "library"


def test_a_folders_name_is_no_pattern(tmp_path):
    library = Library(tmp_path / "[2024] día=1 *")
    library.import_games([game(0)], QUICK)
    assert library.game(game(0).game_id) == game(0)


def test_one_games_rows(stocked):
    rows = stocked.scan("turns", [game(5).game_id]).collect()
    assert rows["turn"].to_list() == list(range(game(5).turns + 1))
    assert stocked.scan("turns", []).collect().is_empty()


def test_a_game_is_found_wherever_another_writer_has_put_it(stocked):
    other, wanted = Library(stocked.path), [game(5).game_id]
    for change, rows in (
        (lambda: other.review_again(wanted, QUICK), 1),
        (lambda: other.delete(wanted), 0),
        (lambda: other.import_games([game(5)], QUICK), 1),
    ):
        change()
        assert len(stocked.scan("games", wanted).collect()) == rows


def test_deleting_removes_every_row_and_a_game_can_return(stocked):
    before, gone = tables(stocked), [one.game_id for one in games(5)]
    assert stocked.delete([*gone, "no such id"]) == 5
    assert stocked.num_games == 7
    assert_holds_whole_games(stocked, before)
    assert_at_rest(stocked)
    assert stocked.import_games(games(12), QUICK).added == 5
    assert stocked.scan("games").collect()["import_order"].is_unique().all()


def test_a_scan_outlives_its_files(stocked):
    scan, before = stocked.scan("knowledge"), tables(stocked)
    stocked.delete(before["games"]["game_id"])
    assert not list(stocked.path.rglob("*.parquet"))
    assert scan.collect().equals(before["knowledge"])


def test_many_small_imports_are_compacted_in_order(library, tmp_path):
    for one in games(30):
        library.import_games([one], QUICK)
    at_once = Library(tmp_path / "at once")
    at_once.import_games(games(30), QUICK)
    assert len(list((library.path / "games").iterdir())) < 10
    assert_same_tables(tables(library), tables(at_once))
    assert_at_rest(library)


def test_parts_with_large_records_are_not_merged(library, monkeypatch):
    monkeypatch.setattr(compaction, "MERGED_RECORD_BYTES", 100_000)
    for one in games(8):
        library.import_games([replace(one, notes=(("x" * 20_000,),))], QUICK)
    assert len(list((library.path / "games").iterdir())) == 8


def test_threads_import_tag_and_read_at_once(library, small_batches):
    played = games(48)
    with ThreadPoolExecutor(4) as pool:
        imports = [pool.submit(library.import_games, p, QUICK) for p in (played, played[::-1])]
        tagging = [pool.submit(library.annotations.tag, [one.game_id], "t") for one in played[:12]]
        while not all(running.done() for running in imports):
            assert library.scan("games").collect()["game_id"].is_unique().all()
    assert sum(done.result().added for done in imports) == library.num_games == 48
    assert [done.result() for done in tagging] == [None] * len(library.annotations.tags())
    assert_at_rest(library)


def test_a_newer_format_is_refused_untouched(stocked):
    manifest = stocked.path / "manifest.json"
    newer = json.loads(manifest.read_text()) | {"format_version": 99, "parts": "unheard of"}
    manifest.write_text(json.dumps(newer))
    (stocked.path / ".lock").unlink(missing_ok=True)
    before = files_of(stocked.path)
    for attempt in (
        lambda: Library(stocked.path),
        lambda: stocked.scan("games"),
        lambda: stocked.import_games(games(13), QUICK),
        lambda: stocked.delete([game(0).game_id]),
        lambda: stocked.annotations.tag([game(0).game_id], "t"),
        lambda: check_library(stocked.path),
        lambda: rebuild_library(stocked.path),
    ):
        with pytest.raises(LibraryError, match="newer format 99"):
            attempt()
    assert files_of(stocked.path) == before


def test_other_peoples_files_are_never_swept(library):
    theirs = ["notes.txt", "games/2024.parquet", "turns/old.json", ".staging/mine/draft.draft"]
    for name in theirs:
        (library.path / name).parent.mkdir(parents=True, exist_ok=True)
        (library.path / name).write_text("theirs")
    library.delete(library.import_games(games(2), QUICK).game_ids[:1])
    rebuild_library(library.path)
    assert all((library.path / name).read_text() == "theirs" for name in theirs)
    (note,) = check_library(library.path).notes
    assert "2024.parquet" in note


@pytest.mark.parametrize("content", ['{"name": "an app"}', "not JSON"])
def test_another_programs_manifest_is_left_alone(tmp_path, content):
    (tmp_path / "manifest.json").write_text(content)
    for attempt in (Library, rebuild_library):
        with pytest.raises(LibraryError, match="is not a library"):
            attempt(tmp_path)
    assert list(files_of(tmp_path).values()) == [content.encode()]
