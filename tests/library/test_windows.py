"""Windows' refusals, simulated."""

import errno
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from hanabi_logs import parallel, shared_files
from tests.library.samples import QUICK, assert_at_rest, game, games


def refusing(step, refusals):
    def attempt(*arguments):
        if next(refusals):
            raise PermissionError(errno.EACCES, "Access is denied")
        return step(*arguments)

    return attempt


def test_a_file_that_is_held_for_a_moment_is_waited_for(library, tmp_path, monkeypatch):
    for step in ("replace", "read_bytes"):
        monkeypatch.setattr(Path, step, refusing(getattr(Path, step), cycle([True, True, False])))
    library.import_games(games(2), QUICK)
    library.annotations.tag([game(0).game_id], "friday")
    library.export("games", tmp_path / "games.csv")
    assert library.annotations.tags()["tag"].to_list() == ["friday"]
    assert library.num_games == 2
    assert (tmp_path / "games.csv").read_text().count("\n") == 3
    assert_at_rest(library)


def test_an_export_that_is_open_in_a_spreadsheet_is_named_and_kept(stocked, tmp_path, monkeypatch):
    output = tmp_path / "out" / "games.csv"
    output.parent.mkdir()
    output.write_text("game_id")
    monkeypatch.setattr(shared_files, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(Path, "replace", refusing(Path.replace, cycle([True])))
    with pytest.raises(PermissionError, match=r"another program has it open.*games\.csv"):
        stocked.export("games", output)
    assert [path.read_text() for path in output.parent.iterdir()] == ["game_id"]


def test_files_that_a_scan_holds_are_removed_by_a_later_write(stocked, monkeypatch):
    unlink = Path.unlink

    def held(path, **options):
        if path.suffix == ".parquet":
            raise PermissionError(errno.EACCES, "Access is denied")
        unlink(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", held)
        stocked.delete([game(0).game_id])
    assert len(stocked.scan("games").collect()) == 11
    stocked.import_games(games(1), QUICK)
    assert_at_rest(stocked)


def test_no_more_workers_are_asked_for_than_windows_allows(monkeypatch):
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(parallel, "_Pool", pool := Mock())
    with parallel.process_pool(128):
        assert pool.call_args.args[0] == 61
