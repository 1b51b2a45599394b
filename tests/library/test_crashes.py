import errno
import os
import random
import shutil
import signal
import time
from pathlib import Path

import pytest

from hanabi_logs.library import Library, LibraryError, batches, rebuild_library
from tests.library.processes import PATIENCE, importing, wait_until
from tests.library.samples import (
    QUICK,
    assert_at_rest,
    assert_holds_whole_games,
    assert_same_tables,
    games,
    tables,
    write_log,
)

resource = pytest.importorskip("resource", reason="these tests need POSIX signals and limits")

GAMES = 200


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return write_log(tmp_path_factory.mktemp("logs") / "many.jsonl", games(GAMES))


@pytest.fixture(scope="module")
def complete(log):
    undisturbed = Library(log.parent / "library")
    undisturbed.import_paths([log], QUICK)
    return tables(undisturbed)


def assert_the_same_import_finishes(library, log, complete):
    assert_holds_whole_games(library, complete)
    before = library.num_games
    done = library.import_paths([log], QUICK)
    assert (done.already_there, done.added) == (before, GAMES - before)
    assert_same_tables(tables(library), complete)
    assert_at_rest(library)


def test_kills_at_random_moments(library, log, complete):
    rng = random.Random(8)
    for jobs in (1, 1, 2):
        before = library.num_games
        with importing(log, library, "--jobs", jobs) as process:
            wait_until(lambda before=before: library.num_games > before, process)
            time.sleep(rng.uniform(0, 0.1))
            process.kill()
            process.communicate(timeout=PATIENCE)  # the pipes close once its workers have gone too
        assert_holds_whole_games(library, complete)
    assert library.num_games < GAMES
    assert_the_same_import_finishes(library, log, complete)


@pytest.mark.parametrize(
    ("held", "change"),
    [
        (7, lambda library: library.import_games(games(8), QUICK)),  # which compacts
        (2, lambda library: library.review_again([games(1)[0].game_id], QUICK)),
        (1, lambda library: rebuild_library(library.path)),
    ],
    ids=["import", "review again", "rebuild"],
)
def test_a_crash_between_any_two_steps(library, tmp_path, monkeypatch, complete, held, change):
    """A copy of the folder, taken before a rename or a removal, is what a kill would leave."""
    for one in games(held):
        library.import_games([one], QUICK)
    crashes = []

    def copying_first(step):
        def copy_and_step(path, *arguments, **options):
            if step is not unlink or path.parent.name in ("games", "findings"):
                crashes.append(shutil.copytree(library.path, tmp_path / str(len(crashes))))
            return step(path, *arguments, **options)

        return copy_and_step

    unlink = Path.unlink
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying_first(Path.replace))
        patch.setattr(Path, "unlink", copying_first(unlink))
        change(library)
    assert len(crashes) >= 8
    for crashed in map(Library, crashes):
        assert crashed.num_games >= held
        assert_holds_whole_games(crashed, complete)
        assert crashed.import_games(games(1), QUICK).already_there == 1
        assert_at_rest(crashed)


def test_a_disk_that_fills_up(library, log, complete):
    """From some moment on, the system refuses to let a file grow past a few kilobytes."""
    with importing(log, library, "--jobs", 1) as process:
        wait_until(lambda: library.num_games, process)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (5_000, 5_000))
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 1
    assert "no room left on the disk" in errors
    assert "Traceback" not in errors
    assert 0 < library.num_games < GAMES
    assert_the_same_import_finishes(library, log, complete)


@pytest.mark.parametrize("writes", range(3, 18, 2))
def test_a_disk_that_is_full_at_any_write(library, log, complete, monkeypatch, writes):
    allowed, fsync = iter(range(writes)), os.fsync

    def filling(descriptor):
        if next(allowed, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    with monkeypatch.context() as patch:
        patch.setattr(batches, "QUICK_BATCH", 4)
        patch.setattr(os, "fsync", filling)
        with pytest.raises(LibraryError, match="no room left"):
            library.import_paths([log], QUICK)
    assert_the_same_import_finishes(library, log, complete)


def test_a_full_disk_is_not_taken_for_damage(stocked, tmp_path):
    limits, before = resource.getrlimit(resource.RLIMIT_FSIZE), tables(stocked)
    for attempt in (
        lambda: stocked.delete([games(1)[0].game_id]),
        lambda: stocked.export("knowledge", tmp_path / "knowledge.parquet"),
        lambda: stocked.export("knowledge", tmp_path / "knowledge.csv"),
    ):
        resource.setrlimit(resource.RLIMIT_FSIZE, (2_000, limits[1]))
        try:
            with pytest.raises(LibraryError, match="no room left"):
                attempt()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert_same_tables(tables(stocked), before)


def test_two_imports_at_once(library, log, complete, small_batches):
    with importing(log, library, "--jobs", 1) as process:
        wait_until(lambda: library.num_games, process)
        ours = library.import_games(games(GAMES)[::-1], QUICK)
        output, _ = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    assert 0 < ours.added < GAMES
    assert f"Added {GAMES - ours.added} games" in output
    assert library.num_games == GAMES
    assert_holds_whole_games(library, complete)
    assert_at_rest(library)


def test_ctrl_c_keeps_what_was_finished(library, log, complete):
    with importing(log, library, "--jobs", 2) as process:
        wait_until(lambda: library.num_games, process)
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 130
    assert "Run it again to finish" in errors
    assert "Traceback" not in errors
    assert 0 < library.num_games < GAMES
    assert_at_rest(library)
    assert_the_same_import_finishes(library, log, complete)
