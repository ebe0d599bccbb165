"""Run jobs one after another on one thread, and bring in another only when that one is held up.

Threads that take turns at small requests cost a third of the rate, since only one can run Python.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

PATIENCE_SECONDS = 0.01

_Job: TypeAlias = tuple[Future[Any], Callable[[Any], Any], Any]


class More(NamedTuple):
    """What a job returns to go to the back of the line with more work, and not yet be done."""

    work: Callable[[Any], Any]
    otherwise: object  # its result if its thread has been relieved, and no longer runs the line


class Pool:
    def __init__(self, most_threads: int) -> None:
        self._threads = ThreadPoolExecutor(most_threads)
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._shift: object = None  # of the thread that takes the next job
        self._busy_since: float | None = None
        self.relieve()

    @property
    def has_waiting(self) -> bool:
        return not self._jobs.empty()

    def submit(self, work: Callable[[Any], Any], argument: Any) -> Future[Any]:
        future = Future[Any]()
        self._jobs.put((future, work, argument))
        return future

    def relieve_if_held_up(self) -> None:
        since = self._busy_since
        if since is not None and self.has_waiting and monotonic() - since > PATIENCE_SECONDS:
            self.relieve()

    def relieve(self) -> None:
        """Leave the current thread to its job, and have another take the next job."""
        self._shift, self._busy_since = object(), None
        self._threads.submit(self._work, self._shift)

    def shutdown(self, wait: bool) -> None:
        self._jobs.put(None)
        self._threads.shutdown(wait)

    def _work(self, shift: object) -> None:
        while self._shift is shift:
            if (job := self._jobs.get()) is None:
                self._jobs.put(None)  # for any other
                return
            self._busy_since = monotonic()
            self._run(job, shift)
            if self._shift is shift:
                self._busy_since = None

    def _run(self, job: _Job, shift: object) -> None:
        future, work, argument = job
        try:
            result = work(argument)
        except Exception as error:
            future.set_exception(error)
            return
        if not isinstance(result, More):
            future.set_result(result)
        elif self._shift is shift:
            self._jobs.put((future, result.work, argument))
        else:
            future.set_result(result.otherwise)
