"""Running tasks on Dask, which runs a task again by itself when the task's worker dies."""

import pickle
from collections import deque
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.work import Done, Task, compile_for, run_task
from hanabi_logs.library.writing import new_file
from hanabi_logs.parallel import in_order

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60


def run_on_cluster(address: str, tasks: Iterator[Task]) -> Iterator[Done]:
    """Batches travel through the library's folder: the scheduler is not made for megabytes."""
    parked: deque[Path] = deque()

    def park(task: Task) -> Path:
        parked.append(new_file(task.stage))
        parked[-1].write_bytes(pickle.dumps(task))
        return parked[-1]

    with _connect(address) as (executor, slots):
        if first := next(tasks, None):
            executor.submit(compile_for, first.request.recipe).result()
            for done in in_order(executor, _run_parked, map(park, chain([first], tasks)), slots):
                parked.popleft().unlink()
                yield done


def _run_parked(path: Path) -> Done:
    try:
        task = pickle.loads(path.read_bytes())
    except FileNotFoundError:
        raise LibraryError(
            f"a Dask worker cannot see {path.parent}. "
            "Every worker must have the library's folder, under the same path"
        ) from None
    return run_task(task)


@contextmanager
def _connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many tasks it can run at once."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise LibraryError("--scheduler needs Dask: install hanabi-logs[cluster]") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LibraryError(f"there is no Dask scheduler at {address} ({error})") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except TimeoutError:
            raise LibraryError(f"the Dask scheduler at {address} has no workers") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (KilledWorker, CancelledError, CommClosedError) as error:
            raise LibraryError(
                f"the cluster failed ({error!r}). The games stored so far are safe: "
                "run the same command again"
            ) from None
