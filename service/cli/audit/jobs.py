"""Spread long work over processes, and give its results in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_ALONE = 400  # items that are done before any process is started, so that small work needs none
_BATCH = 100


def spread(work: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Iterator[Result]:
    """As `map`. Only a few batches are under way at once, so memory stays flat."""
    items = iter(items)
    yield from map(work, islice(items, _ALONE if jobs > 1 else None))
    if not (batch := list(islice(items, _BATCH))):
        return
    with ProcessPoolExecutor(jobs, initializer=_end_with_the_parent) as pool:
        under_way = deque[Future[list[Result]]]()
        while batch or under_way:
            if batch and len(under_way) < 3 * jobs:
                under_way.append(pool.submit(_do, work, batch))
                batch = list(islice(items, _BATCH))
            else:
                yield from under_way.popleft().result()


def _do(work: Callable[[Item], Result], batch: list[Item]) -> list[Result]:
    return list(map(work, batch))


def _end_with_the_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()
