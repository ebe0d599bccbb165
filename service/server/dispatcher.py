"""Queue a heavy request, run it in a helper process, and return the helper's response.

The whole body is read before the request is queued, and the response is sent after the helper is
released, so a slow client never occupies a helper.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from socket import socket
from typing import Any

import gevent
from flask import Flask, Response, request
from gevent.event import Event
from gevent.lock import Semaphore
from gevent.util import wrap_errors

from service.api.heavy import HeavyRequest
from service.api.limits import MAX_BODY_BYTES
from service.api.problems import BUSY
from service.api.responses import LOG_FIELDS
from service.server.errors import STOPPING, TOO_SLOW, UnavailableError
from service.server.forker import HelperPool
from service.server.helper import HelperRequest, HelperResponse, serve_requests
from service.server.metrics import Metrics

MAIN_SLOTS, SHORT_SLOTS = 2, 1
MAX_WAITING = 16  # in each queue
MAX_WAIT_SECONDS = 60
MAX_RUN_SECONDS = 300  # of wall time. The helper enforces its own limit on CPU time.
MAX_SHORT_SECONDS = 0.5
MAX_BUFFERED_BYTES = 64 * 2**20


class _NotShortError(Exception):
    """A request in the short slot has taken too long, and another is waiting for the slot."""


class _Queue:
    """A semaphore with limits on how many requests may wait for it, and for how long."""

    def __init__(self, slots: int) -> None:
        self.slots, self.has_waiting = Semaphore(slots), Event()
        self._waiting = 0

    def acquire(self) -> None:
        if self.slots.acquire(blocking=False):
            return
        self._waiting += 1
        self.has_waiting.set()
        try:
            if self._waiting > MAX_WAITING or not self.slots.acquire(timeout=MAX_WAIT_SECONDS):
                raise UnavailableError(BUSY)
        finally:
            self._waiting -= 1
            if not self._waiting:
                self.has_waiting.clear()


class Dispatcher:
    """The heavy requests of one worker. Each worker calls `start` on its own forked copy."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._buffered_bytes = 0  # of request bodies, and of responses that are being sent
        self._is_closed = False

    def start(self, app: Flask, listeners: Iterable[socket]) -> "gevent.Greenlet[..., None]":
        """Start the forker process, and return a greenlet that ends if that process dies."""
        self._main, self._short = _Queue(MAIN_SLOTS), _Queue(SHORT_SLOTS)
        self._helpers = HelperPool(partial(serve_requests, app), listeners)
        return gevent.spawn(self._helpers.wait_for_forker)

    def close(self) -> None:
        """Send a 503 to every request that is waiting, or that arrives later."""
        self._is_closed = True
        for _ in range(MAX_WAITING):  # The extra slots wake every waiting request, to be refused.
            self._main.slots.release()
            self._short.slots.release()

    def run(self, heavy: HeavyRequest) -> Response:
        """Run the current Flask request in a helper. Cancel it if the client disconnects."""
        client, body, size = request.environ["gunicorn.socket"], [], 0
        is_short = heavy.cost == "short"
        try:
            for block in heavy.body:
                body.append(block)
                size += len(block)
                self._count_buffered(len(block))
                is_short = is_short and size <= MAX_BODY_BYTES
                if self._buffered_bytes > MAX_BUFFERED_BYTES and not is_short:
                    raise UnavailableError(BUSY)
            work = partial(self._run, HelperRequest.copy_of(request.environ, body), is_short)
            result: HelperResponse = _first_of(work, client.raise_on_disconnect)
        finally:
            self._count_buffered(-size)
        request.environ[LOG_FIELDS] = result.log_fields
        response = Response(result.body, headers=result.headers)
        self._count_buffered(result.body.bytes_held)
        response.call_on_close(partial(self._count_buffered, -result.body.bytes_held))
        return response

    def _count_buffered(self, size: int) -> None:
        self._buffered_bytes += size

    def _run(self, heavy: HelperRequest, is_short: bool) -> Any:
        if is_short and self._main.slots.locked():
            with suppress(_NotShortError), self._slot_in(self._short):
                return _first_of(partial(self._helpers.run, heavy), self._raise_if_not_short)
        with self._slot_in(self._main):
            return self._helpers.run(heavy)

    @contextmanager
    def _slot_in(self, queue: _Queue) -> Iterator[None]:
        with self._metrics.heavy_request("waiting"):
            queue.acquire()
        try:
            if self._is_closed:
                raise UnavailableError(STOPPING)
            time_limit = gevent.Timeout(MAX_RUN_SECONDS, UnavailableError(TOO_SLOW))
            with self._metrics.heavy_request("running"), time_limit:
                yield
        finally:
            queue.slots.release()

    def _raise_if_not_short(self) -> None:
        gevent.sleep(MAX_SHORT_SECONDS)
        self._short.has_waiting.wait()
        raise _NotShortError


def _first_of(*tasks: Callable[[], object]) -> Any:
    """Run tasks concurrently. Return or raise what the first to finish does, and kill the rest."""
    greenlets = [gevent.spawn(wrap_errors((Exception,), task)) for task in tasks]
    try:
        [first] = gevent.wait(greenlets, count=1)
    finally:
        gevent.killall(greenlets)
    if isinstance(first.value, Exception):
        raise first.value
    return first.value
