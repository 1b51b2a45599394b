"""Dask as an executor. It runs a task again by itself when the task's worker dies."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager

from hanabi_logs.library.errors import LibraryError

_CONNECT_SECONDS = 10
_WORKER_WAIT_SECONDS = 60


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many tasks it can run at once."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise LibraryError("--scheduler needs Dask: pip install 'hanabi-logs[cluster]'") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LibraryError(f"there is no Dask scheduler at {address} ({error})") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_WAIT_SECONDS)
        except TimeoutError:
            raise LibraryError(f"the Dask scheduler at {address} has no workers") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (KilledWorker, CancelledError) as error:
            raise LibraryError(
                f"the cluster failed ({error!r}). The games stored so far are safe: "
                "run the same command again"
            ) from None
