"""One request's connection: how its answer is sent, and what becomes of a body that is not read."""

import errno
from collections.abc import Callable
from contextlib import suppress
from select import POLLERR, POLLHUP, POLLIN, POLLOUT, poll
from socket import MSG_DONTWAIT, MSG_PEEK, SHUT_RD, SHUT_WR, socket
from time import monotonic
from typing import Any

from gunicorn.http.errors import ParseException
from gunicorn.http.message import Request

from service.server.refusals import stopping

STALL_SECONDS = 30
MAX_DISCARDED_BYTES = 64 * 2**20
_DISCARD_SECONDS = 10
_LINGER_SECONDS = 2
_BLOCK = 64 * 2**10


class Caller:
    """A stand-in for a socket, which gathers what gunicorn writes of an answer.

    gunicorn writes the head and then the body. A kill between the two would lose the request,
    because a gateway that has a head no longer retries.
    """

    def __init__(self, client: socket, request: Request) -> None:
        self._client, self.request = client, request
        self._held = bytearray()
        self._was_probed = self.is_spent = self.is_cut_off = False
        self.when_answered: list[Callable[[], None]] = []

    def read(self, size: int) -> bytes:
        """Read the body. A stop that cuts it short is no fault of the caller's."""
        try:
            data: bytes = self.request.body.read(size)
        finally:
            if self.is_cut_off:
                raise stopping()
        return data

    def cut_off(self) -> None:
        """End any wait for the body or for a helper, so that the request is refused and logged."""
        self.is_cut_off = True
        with suppress(OSError):
            self._client.shutdown(SHUT_RD)

    def sendall(self, data: bytes) -> None:
        self._held += data
        if len(self._held) >= _BLOCK:
            self.flush()

    def flush(self) -> None:
        while self._held:
            try:
                del self._held[: self._client.send(self._held, MSG_DONTWAIT)]
            except BlockingIOError:
                if not is_ready(self._client, POLLOUT, STALL_SECONDS):
                    raise BrokenPipeError(errno.EPIPE, "The caller has stopped reading.") from None

    def has_gone(self) -> bool:
        """Whether the caller has hung up. Ask only before the answer starts."""
        with suppress(OSError):
            if is_ready(self._client, POLLIN) and not self._client.recv(1, MSG_PEEK):
                # Some only stop sending, and still read. One that has gone resets what is sent.
                if not self._was_probed and self.request.version >= (1, 1):
                    self._client.send(b"HTTP/1.1 100 Continue\r\n\r\n")
                self._was_probed = True
            return is_ready(self._client, POLLHUP | POLLERR)
        return True

    def can_reach_next_request(self) -> bool:
        """Whether the connection can be kept. A chunked body must be read to its end to tell."""
        if self.request.body.failed:
            return False
        for name, value in self.request.headers:
            if name == "CONTENT-LENGTH":
                return int(value) <= MAX_DISCARDED_BYTES
        return self.discard_body()

    def discard_body(self) -> bool:
        """Read what the application left of a body, within bounds, and say if that was all."""
        deadline = monotonic() + _DISCARD_SECONDS
        with suppress(OSError, ParseException):
            for _ in range(MAX_DISCARDED_BYTES // _BLOCK + 1):
                if not self.request.body.read(_BLOCK):
                    return True
                if monotonic() > deadline:
                    break
        return False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)  # `send` among them, so 100 Continue goes at once


def is_ready(client: socket, events: int, seconds: float = 0) -> bool:
    watch = poll()
    watch.register(client, events)
    return bool(watch.poll(seconds * 1000))


def linger(client: socket) -> None:
    """Give the caller time to read the answer before a close can reset the connection.

    gunicorn would wait in its main loop, and hold up every other connection. It finds nothing to
    wait for once reading is shut down.
    """
    deadline = monotonic() + _LINGER_SECONDS
    with suppress(OSError):
        client.shutdown(SHUT_WR)
        while (left := deadline - monotonic()) > 0:
            client.settimeout(left)
            if not client.recv(_BLOCK):
                break
    with suppress(OSError):
        client.shutdown(SHUT_RD)
