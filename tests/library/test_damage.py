"""Every reader of a damaged library answers rightly, or says so and names `check`."""

import json
import random

import polars as pl
import pytest

import hanabi_logs as hl
from hanabi_logs.library import TABLES, Library, LibraryError, check_library, rebuild_library
from tests.command_line import run
from tests.library.samples import QUICK, assert_same_tables, files_of, flipped, game, games, tables

SAYS_SO = r"the library is damaged.*`hanabi-logs check`"


def without_its_checksum(manifest):
    """As version 0.1 wrote it."""
    fields = json.loads(manifest.read_text())
    del fields["crc32"]
    manifest.write_text(json.dumps(fields))


@pytest.mark.parametrize("table", TABLES)
def test_no_reader_takes_a_changed_file(stocked, tmp_path, table):
    path, rng = min((stocked.path / table).iterdir()), random.Random(table)
    content, output = path.read_bytes(), tmp_path / "out.csv"
    harmed = [flipped(content, rng.randrange(8 * len(content))) for _ in range(20)]
    for changed in (*harmed, content[:-1], content[:200], b"", content + b"\0"):
        path.write_bytes(changed)
        for read in (
            lambda: hl.scan_table(table, stocked.path),
            lambda: stocked.scan(table, [game(0).game_id]),
            lambda: stocked.export(table, output),
        ):
            with pytest.raises(LibraryError, match=SAYS_SO):
                read()
    assert not output.exists()


def test_damage_elsewhere_leaves_a_game_readable(stocked):
    wanted = [game(11).game_id]
    before = stocked.scan("turns", wanted).collect()
    min((stocked.path / "turns").iterdir()).write_bytes(b"")
    assert Library(stocked.path).scan("turns", wanted).collect().equals(before)
    assert stocked.game(*wanted) == game(11)


def test_stats_says_so_without_a_traceback(stocked):
    path = min((stocked.path / "games").iterdir())
    path.write_bytes(path.read_bytes()[:500])
    result = run("stats", "--library", stocked.path)
    assert result.returncode == 1
    assert "is damaged" in result.stderr and "hanabi-logs check" in result.stderr
    assert "Traceback" not in result.stderr


def test_no_flipped_bit_of_the_manifest_changes_an_answer(library):
    library.import_games(games(2), QUICK)
    manifest = library.path / "manifest.json"
    content = manifest.read_bytes()
    for bit in range(0, 8 * len(content), 3):
        manifest.write_bytes(flipped(content, bit))
        try:
            assert library.num_games == library.scan("games").select(pl.len()).collect().item() == 2
        except LibraryError as error:
            assert "`hanabi-logs check`" in str(error) or "newer format" in str(error)


def test_a_garbled_key_does_not_get_the_files_swept(stocked):
    manifest = stocked.path / "manifest.json"
    without_its_checksum(manifest)
    manifest.write_text(manifest.read_text().replace('"parts"', '"qarts"'))
    before = files_of(stocked.path)
    with pytest.raises(LibraryError, match=SAYS_SO):
        stocked.import_games(games(1), QUICK)
    assert files_of(stocked.path) == before


def test_a_wrong_count_in_an_older_manifest_is_found_and_mended(stocked):
    manifest, before = stocked.path / "manifest.json", tables(stocked)
    without_its_checksum(manifest)
    manifest.write_text(manifest.read_text().replace('"games": 4', '"games": 6', 1))
    with pytest.raises(LibraryError, match=SAYS_SO):
        stocked.game(game(4).game_id)
    assert "miscounts" in check_library(stocked.path).problems[0]
    rebuild_library(stocked.path)
    assert stocked.num_games == 12
    assert_same_tables(tables(stocked), before)


def test_a_manifest_that_an_editor_saved_again_is_not_damaged(stocked):
    manifest = stocked.path / "manifest.json"
    text = json.dumps(json.loads(manifest.read_text()), indent=4, sort_keys=True)
    manifest.write_bytes(text.replace("\n", "\r\n").encode())
    assert stocked.num_games == 12
