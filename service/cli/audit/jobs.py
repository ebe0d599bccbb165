"""Run a function over many items in worker processes, and yield the results in order."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_JOBS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


def parallel_map(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int, is_long: Callable[[], bool]
) -> Iterator[Result]:
    """Yield `work(item)` for each item, switching to `jobs` processes once `is_long()` is true.

    Only a few items are pending at a time, so memory does not grow with the input.
    """
    items = iter(items)
    for item in items:
        if jobs > 1 and is_long():
            yield from _map_in_pool(work, chain([item], items), jobs)
        else:
            yield work(item)


def _map_in_pool(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Iterator[Result]:
    if sys.platform == "win32":
        jobs = min(jobs, _MAX_JOBS_ON_WINDOWS)
    # Forked workers share the hand-ranking tables. The other start methods, which Python 3.14 uses
    # by default, also warn of leaked semaphores when a signal ends the command.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    with ProcessPoolExecutor(jobs, mp_context=context, initializer=_end_with_the_parent) as pool:
        pending = deque[Future[Result]]()
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 3 * jobs:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _end_with_the_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()
