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
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

_OBJECTS_BETWEEN_COLLECTIONS = 100_000

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """The workers import `__main__`. If one dies, its results raise `BrokenExecutor`."""
    context = multiprocessing.get_context("spawn")  # polars' threads do not survive a fork
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(lifeline,))
    try:
        with _ctrl_c_held_back():
            for _ in range(jobs):
                pool.submit(int)  # a worker starts when it is first needed; let them load meanwhile
        yield pool
    finally:
        held.close()
        # Else the pool waits for ever for the rest of a result whose worker has just ended.
        pool._result_queue._writer.close()  # type: ignore[attr-defined]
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
    Thread(target=_exit_when_closed, args=(lifeline,), daemon=True).start()


def _exit_when_closed(lifeline: Connection) -> None:
    """The pipe closes when the main process is done, interrupted or killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
