"""Worker processes that end with their parent, and results in the order of their tasks."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from threading import Lock, Thread
from typing import Any, TypeVar

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_MOST_WORKERS_ON_WINDOWS = 61  # it cannot wait on more processes at once
_SECONDS_BETWEEN_LOOKS = 0.05

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

# A worker holds this except while it works. Were it to end while handing a result over, the pool
# would wait for ever for the rest.
_between_tasks = Lock()


class _Pool(ProcessPoolExecutor):
    """Its workers can be ended in the middle of a task."""

    def submit(self, work: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        return super().submit(_run_endable, partial(work, *args, **kwargs))


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """The workers import `__main__`. If one dies, its results raise `BrokenExecutor`."""
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WORKERS_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")  # polars' threads do not survive a fork
    lifeline, held = context.Pipe(duplex=False)
    pool = _Pool(jobs, context, initializer=_start_worker, initargs=(lifeline,))
    try:
        with _ctrl_c_held_back():
            for _ in range(jobs):
                pool.submit(int)  # a worker starts when it is first needed; let them load meanwhile
        yield pool
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def in_order(
    executor: Executor, work: Callable[[_Task], _Result], tasks: Iterable[_Task], slots: int
) -> Iterator[_Result]:
    """Only a few tasks are taken ahead, so memory does not grow with the input."""
    running: deque[Future[_Result]] = deque()
    for task in tasks:
        running.append(executor.submit(work, task))
        if len(running) > 2 * slots:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


def collect_garbage_seldom() -> None:
    """For a process of our own: at the default pace the collector takes a tenth of bulk work."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C prints no traceback while it is still loading."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:
    collect_garbage_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the main process's to handle
    _between_tasks.acquire()
    Thread(target=_exit_when_closed, args=(lifeline,), daemon=True).start()


def _run_endable(work: Callable[[], _Result]) -> _Result:
    _between_tasks.release()
    try:
        return work()
    finally:
        _between_tasks.acquire()


def _exit_when_closed(lifeline: Connection) -> None:
    """The pipe closes when the main process is done, interrupted or killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        if _between_tasks.acquire(timeout=_SECONDS_BETWEEN_LOOKS):
            break
    os._exit(0)
