"""Running tasks here, in a pool of processes or on Dask. Results come back in the tasks' order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection
from threading import Thread
from typing import NamedTuple

from hanabi_logs.engine import Replay
from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.work import Done, Task, run_task
from hanabi_logs.review import review_game
from hanabi_logs.rules import STOCK_NAMES, Game, Move, Rules, pack_moves, parse_variant

_TASKS_WORTH_A_POOL = 4  # a worker takes about as long to start as two tasks take to run


class Workers(NamedTuple):
    """Where the work is done. More than one job starts new processes, which import `__main__`."""

    jobs: int = 1
    scheduler: str | None = None  # a Dask scheduler's address


def run_in_order(tasks: Iterable[Task], workers: Workers) -> Generator[Done, None, None]:
    """Only a few tasks are taken ahead, so memory does not grow with the input."""
    tasks = iter(tasks)
    if workers.scheduler:
        from hanabi_logs.library.cluster import connect

        with connect(workers.scheduler) as (executor, slots):
            yield from _in_order(executor, tasks, slots)
        return
    first = list(islice(tasks, _TASKS_WORTH_A_POOL if workers.jobs > 1 else 0))
    if len(first) < _TASKS_WORTH_A_POOL:
        yield from map(run_task, chain(first, tasks))
        return
    with _pool(workers.jobs) as executor:
        _compile_for(first[0].recipe)
        yield from _in_order(executor, chain(_emptying(first), tasks), workers.jobs)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _emptying(tasks: list[Task]) -> Iterator[Task]:
    while tasks:
        yield tasks.pop(0)


def _in_order(executor: Executor, tasks: Iterator[Task], slots: int) -> Iterator[Done]:
    running: deque[Future[Done]] = deque()
    for task in tasks:
        running.append(executor.submit(run_task, task))
        if len(running) > 2 * slots:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


@contextmanager
def _pool(jobs: int) -> Iterator[Executor]:
    context = multiprocessing.get_context("spawn")  # polars' threads do not survive a fork
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(lifeline,))
    try:
        for _ in range(jobs):
            pool.submit(int)  # a worker starts when it is first needed; let them load meanwhile
        yield pool
    except BrokenExecutor:
        raise LibraryError(
            "a worker died, perhaps for want of memory. The games stored so far are safe: "
            "run the same command again, with fewer --jobs if it happens again"
        ) from None
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the main process's to handle
    Thread(target=_exit_when_closed, args=(lifeline,), daemon=True).start()


def _exit_when_closed(lifeline: Connection) -> None:
    """The pipe closes when the main process is done, interrupted or killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def _compile_for(recipe: Recipe) -> None:
    """Review a tiny game, so that a cold cache is filled once and not by every worker."""
    rules, moves = Rules(), pack_moves([Move.play(0)])
    deck = parse_variant(rules.variant).deck
    game = Game(players=STOCK_NAMES[:2], rules=rules, deck=deck, packed_moves=moves)
    with recipe.settings() as settings:
        review_game(Replay(game), settings)
