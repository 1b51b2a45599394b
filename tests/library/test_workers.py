import socket
from contextlib import ExitStack

import pytest

from hanabi_logs.library import Library, LibraryError, cluster, workers
from hanabi_logs.rules import Move
from tests.building import with_moves
from tests.library.processes import running, wait_until
from tests.library.samples import (
    QUICK,
    assert_at_rest,
    assert_same_tables,
    game,
    games,
    tables,
    write_log,
)


@pytest.fixture
def log(tmp_path, small_batches):
    """With games that come twice, in batches that run at the same time, and one to refuse."""
    played = games(60)
    played[5:5] = [played[1], with_moves(game(0), [Move.play(9)])]
    return write_log(tmp_path / "many.jsonl", [*played, played[-1]])


def assert_as_a_local_run(library, done, log):
    local = Library(log.parent / "local")
    assert done == local.import_paths([log], QUICK)
    assert (done.added, done.already_there, done.refused) == (60, 2, 1)
    assert_same_tables(tables(library), tables(local))
    assert_at_rest(library)


def test_two_jobs_give_the_tables_of_one(library, log):
    assert_as_a_local_run(library, library.import_paths([log], QUICK, jobs=2), log)


def test_a_small_import_starts_no_process(library, monkeypatch):
    monkeypatch.delattr(workers, "process_pool")
    assert library.import_games(games(100), QUICK, jobs=8).added == 100


def test_dask_gives_the_same_tables_though_a_worker_is_killed(library, log, tmp_path):
    distributed = pytest.importorskip("distributed")
    on_loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with ExitStack() as stack:
        local = stack.enter_context(distributed.LocalCluster(n_workers=0, **on_loopback))
        address = local.scheduler_address
        command = ("-m", "distributed.cli.dask_worker", address, "--nthreads", 1, "--no-nanny")
        flags = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")
        flags += ("--local-directory", tmp_path / "dask")
        victim, _ = (stack.enter_context(running(*command, *flags)) for _ in range(2))
        wait_until(lambda: len(local.scheduler.workers) == 2, victim)

        def kill_midway(report):
            if report.kept > 10:
                victim.kill()

        done = library.import_paths([log], QUICK, scheduler=address, progress=kill_midway)
        assert victim.wait() < 0
    assert_as_a_local_run(library, done, log)


def test_a_scheduler_that_is_not_there_is_named(library, log, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(LibraryError, match=f"no Dask scheduler at {address}"):
            library.import_paths([log], QUICK, scheduler=address)
