"""Let only a few heavy requests run at once, so that memory is bounded and small ones get by."""

from collections import deque
from collections.abc import Callable
from contextvars import ContextVar
from threading import Condition
from time import monotonic, thread_time

from werkzeug.exceptions import HTTPException, ServiceUnavailable

MAX_RUNNING = 2  # in each worker
MAX_WAITING = 16
MAX_WAIT_SECONDS = 60
MAX_LIGHT_BODY_BYTES = 64 * 1024
MAX_LIGHT_SECONDS = 0.05  # of the processor's time
RETRY_AFTER_SECONDS = 5

HAS_GONE = "omaha_hilo.has_gone"  # in the WSGI environment: tells whether the caller has hung up

_AGAIN = f"and nothing was settled. Send this one again in {RETRY_AFTER_SECONDS} seconds."
BUSY = f"Too many heavy requests are waiting, {_AGAIN}"
_STOPPING = f"This replica is stopping, {_AGAIN}"


class CallerGoneError(HTTPException):
    code = 499  # as nginx logs it
    description = "The caller hung up."


class Line:
    """A process's heavy requests in order of arrival. Those at the front are running."""

    def __init__(self) -> None:
        self._change = Condition()
        self._places: deque[object] = deque()
        self._is_closed = False

    def __len__(self) -> int:
        return len(self._places)

    def wait(self, place: object) -> None:
        """Return when its turn has come, or else raise a 503."""
        with self._change:
            if len(self._places) >= MAX_RUNNING + MAX_WAITING:
                raise ServiceUnavailable(BUSY, retry_after=RETRY_AFTER_SECONDS)
            self._places.append(place)
            has_come = self._change.wait_for(
                lambda: self._is_closed or self._places.index(place) < MAX_RUNNING, MAX_WAIT_SECONDS
            )
            if self._is_closed or not has_come:
                self.leave(place)
                why = _STOPPING if self._is_closed else BUSY
                raise ServiceUnavailable(why, retry_after=RETRY_AFTER_SECONDS)

    def leave(self, place: object) -> None:
        with self._change:
            self._places.remove(place)
            self._change.notify_all()

    def close(self) -> None:
        """Refuse all that have not started."""
        with self._change:
            self._is_closed = True
            self._change.notify_all()


class Turn:
    """One request's turn, which it takes only if it proves heavy. Each method may be repeated."""

    __slots__ = ("_has_gone", "_is_taken", "_line", "_look_again_at", "_unchanged_until")

    def __init__(self, line: Line, has_gone: Callable[[], bool] | None) -> None:
        self._line, self._has_gone = line, has_gone
        self._is_taken = False
        self._look_again_at: float | None = None  # by the thread's own clock
        self._unchanged_until = 0.0  # by the wall's, which is far cheaper to read, and never slower

    def take(self) -> None:
        if not self._is_taken:
            self._line.wait(self)
            self._is_taken = True
        if self._has_gone and self._has_gone():
            raise CallerGoneError

    def pause(self) -> None:
        if monotonic() < self._unchanged_until:
            return
        now = thread_time()
        if self._look_again_at is None or now > self._look_again_at:
            if self._is_taken or self._look_again_at is not None:
                self.take()
            self._look_again_at = now + MAX_LIGHT_SECONDS
        self._unchanged_until = monotonic() + self._look_again_at - now

    def end(self) -> None:
        if self._is_taken:
            self._line.leave(self)
            self._is_taken = False


current_turn: ContextVar[Turn | None] = ContextVar("current_turn", default=None)


def pause() -> None:
    """Long work calls this often. It waits its turn once it proves heavy, and stops if unwanted."""
    if turn := current_turn.get():
        turn.pause()
