"""A line in which heavy requests wait, so that only a few run at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition
from time import monotonic

from service.server.refusals import busy

MAX_WAITING = 16
MAX_WAIT_SECONDS = 60
_GLANCE_SECONDS = 0.05  # between calls of a waiting request's check


class Line:
    """Requests in order of arrival. Those at the front, one for each of the `places`, run."""

    def __init__(self, places: int) -> None:
        self.places = places
        self._change = Condition()
        self._tickets: list[object] = []

    def __len__(self) -> int:
        return len(self._tickets)

    @contextmanager
    def turn(self, check: Callable[[], None]) -> Iterator[None]:
        """Wait for a place, or raise a 503. A request leaves the line if its `check` raises."""
        ticket, deadline = object(), monotonic() + MAX_WAIT_SECONDS
        with self._change:
            if len(self) >= self.places + MAX_WAITING:
                raise busy()
            self._tickets.append(ticket)
        try:
            while not self._has_place(ticket):
                check()
                if monotonic() > deadline:
                    raise busy()
            check()
            yield
        finally:
            with self._change:
                self._tickets.remove(ticket)
                self._change.notify_all()

    def _has_place(self, ticket: object) -> bool:
        with self._change:
            return self._change.wait_for(
                lambda: ticket in self._tickets[: self.places], _GLANCE_SECONDS
            )
