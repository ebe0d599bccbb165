"""The line in which heavy requests wait for a helper, so that only a few run at once."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

from werkzeug.exceptions import ServiceUnavailable

from service.api.helper import Helper

MAX_RUNNING = 2  # in each worker
MAX_WAITING = 16
MAX_WAIT_SECONDS = 60
RETRY_AFTER_SECONDS = 5

_AGAIN = f"and nothing was settled. Send this one again in {RETRY_AFTER_SECONDS} seconds."
BUSY = f"Too many heavy requests are waiting, {_AGAIN}"
_STOPPING = f"This replica is stopping, {_AGAIN}"


class HeavyLine:
    """A worker's heavy requests in order of arrival. Those at the front have a helper each."""

    def __init__(self) -> None:
        self._change = Condition()
        self._places: deque[object] = deque()
        self._is_closed = False
        self.idle = [Helper() for _ in range(MAX_RUNNING)]  # the last is the next to be used

    def __len__(self) -> int:
        return len(self._places)

    @contextmanager
    def turn(self) -> Iterator[Helper]:
        """Wait for a helper, or raise a 503."""
        place = object()
        with self._change:
            if len(self._places) >= MAX_RUNNING + MAX_WAITING:
                raise ServiceUnavailable(BUSY, retry_after=RETRY_AFTER_SECONDS)
            self._places.append(place)
            has_come = self._change.wait_for(
                lambda: self._is_closed or self._places.index(place) < MAX_RUNNING, MAX_WAIT_SECONDS
            )
            if self._is_closed or not has_come:
                self._places.remove(place)
                why = _STOPPING if self._is_closed else BUSY
                raise ServiceUnavailable(why, retry_after=RETRY_AFTER_SECONDS)
            helper = self.idle.pop()
        try:
            yield helper
        finally:
            with self._change:
                self.idle.append(helper)
                self._places.remove(place)
                self._change.notify_all()

    def close(self) -> None:
        """Refuse every request that has not started."""
        with self._change:
            self._is_closed = True
            self._change.notify_all()
