"""Let only a few heavy requests run at once, so that memory is bounded and small ones get by."""

from collections import deque
from threading import Event, Lock

from werkzeug.exceptions import ServiceUnavailable

from service.api.limits import MAX_HEAVY_RUNNING, MAX_HEAVY_WAITING

RETRY_AFTER_SECONDS = 5
BUSY = (
    f"{MAX_HEAVY_WAITING} heavy requests are already waiting, and nothing was done. "
    f"Send this one again in {RETRY_AFTER_SECONDS} seconds."
)


class Line:
    """A process's heavy requests in order of arrival. Those at the front are running."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._places: deque[Event] = deque()

    def __len__(self) -> int:
        return len(self._places)

    def join(self) -> Event:
        """A place in the line, which is set when its turn has come."""
        with self._lock:
            if len(self._places) >= MAX_HEAVY_RUNNING + MAX_HEAVY_WAITING:
                raise ServiceUnavailable(BUSY, retry_after=RETRY_AFTER_SECONDS)
            self._places.append(place := Event())
            if len(self._places) <= MAX_HEAVY_RUNNING:
                place.set()
        return place

    def leave(self, place: Event) -> None:
        with self._lock:
            self._places.remove(place)
            if len(self._places) >= MAX_HEAVY_RUNNING:
                self._places[MAX_HEAVY_RUNNING - 1].set()


class Turn:
    """One request's turn, which it takes only if it proves heavy. Both methods may be repeated."""

    __slots__ = ("_line", "_place")

    def __init__(self, line: Line) -> None:
        self._line = line
        self._place: Event | None = None

    def take(self) -> None:
        if self._place is None:
            self._place = self._line.join()
            self._place.wait()

    def end(self) -> None:
        if self._place is not None:
            self._line.leave(self._place)
            self._place = None
