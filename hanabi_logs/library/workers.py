"""Running tasks here, in a pool of processes or on Dask. Results come back in the tasks' order."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from itertools import chain, islice
from typing import NamedTuple

from hanabi_logs.library.cluster import run_on_cluster
from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.work import Done, Task, compile_for, run_task
from hanabi_logs.parallel import in_order, process_pool

_TASKS_WORTH_A_POOL = 4  # a worker takes about as long to start as two tasks take to run


class Workers(NamedTuple):
    """Where the work is done. More than one job starts new processes, which import `__main__`."""

    jobs: int = 1
    scheduler: str | None = None  # a Dask scheduler's address


def run_in_order(tasks: Iterable[Task], workers: Workers) -> Generator[Done, None, None]:
    tasks = iter(tasks)
    if workers.scheduler:
        yield from run_on_cluster(workers.scheduler, tasks)
        return
    first = list(islice(tasks, _TASKS_WORTH_A_POOL if workers.jobs > 1 else 0))
    every_task = chain(_emptying(first), tasks)
    if len(first) < _TASKS_WORTH_A_POOL:
        yield from map(run_task, every_task)
        return
    try:
        with process_pool(workers.jobs) as pool:
            compile_for(first[0].request.recipe)
            yield from in_order(pool, run_task, every_task, workers.jobs)
    except BrokenExecutor:
        raise LibraryError(
            "a worker died, perhaps for want of memory. The games stored so far are safe: "
            "run the same command again, with fewer --jobs if it happens again"
        ) from None


def _emptying(tasks: list[Task]) -> Iterator[Task]:
    """Lets go of each task, which holds a batch of logs."""
    while tasks:
        yield tasks.pop(0)
