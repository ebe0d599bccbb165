"""gunicorn's threaded worker, where its settings fall short.

It sends small answers in one write, lets a caller finish sending a body that was refused, keeps
slow closes out of the main loop, answers bad HTTP with problems, and stops promptly.
"""

from contextlib import suppress
from socket import SHUT_RD, SHUT_WR, socket
from time import monotonic
from typing import Any

import orjson
from gunicorn.http import errors
from gunicorn.http.message import Request
from gunicorn.workers.gthread import TConn, ThreadWorker

from service.api.limits import MAX_HEADER_BYTES, MAX_HEADERS
from service.api.problems import PROBLEM_TYPE, URL_TOO_LONG, problem

MAX_DISCARDED_BYTES = 64 * 2**20
_DISCARD_SECONDS = 10
_LINGER_SECONDS = 2
_BLOCK = 64 * 2**10

_TOO_LONG = {
    errors.LimitRequestLine: (414, URL_TOO_LONG),
    errors.LimitRequestHeaders: (
        431,
        f"The headers are too large. Send at most {MAX_HEADERS}, of {MAX_HEADER_BYTES} bytes each.",
    ),
}


class _Outbox:
    """Stands in for a socket, and gathers what gunicorn writes of an answer.

    gunicorn writes the head and then the body. A kill between the two would lose the request,
    because a gateway that has a head no longer retries.
    """

    def __init__(self, client: socket, request: Request) -> None:
        self._client, self._request = client, request
        self._held = bytearray()
        self.is_reusable: bool | None = None  # the connection, once the head has gone

    def sendall(self, data: bytes) -> None:
        self._held += data
        if len(self._held) >= _BLOCK:
            self.flush()

    def flush(self) -> None:
        if self.is_reusable is None:
            self.is_reusable = _can_finish_body(self._request)
            if not self.is_reusable:
                self._held = self._held.replace(b"Connection: keep-alive", b"Connection: close", 1)
        if self._held:
            self._client.sendall(self._held)
            self._held.clear()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)  # `send` among them, so 100 Continue goes at once


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: TConn) -> object:
        stays_open = super().handle(conn)
        if not stays_open:
            _linger(conn.sock)
        return stays_open

    def handle_request(self, req: Request, conn: TConn) -> bool:
        client = conn.sock
        conn.sock = outbox = _Outbox(client, req)
        try:
            keep_alive: bool = super().handle_request(req, conn)
        finally:
            conn.sock = client
        outbox.flush()
        # Many callers read nothing until they have sent everything, even a body that is refused.
        return bool(outbox.is_reusable) and _discard_body(req) and keep_alive

    def murder_pending(self) -> None:
        # A connection that has long sent nothing would hold up a stop for the whole grace period.
        if not self.alive:
            for connection in self.pending_conns:
                connection.timeout = 0
        super().murder_pending()

    def handle_error(self, req: object, client: socket, addr: object, exc: Exception) -> None:
        if not isinstance(exc, errors.ParseException):
            super().handle_error(req, client, addr, exc)
            return
        # Only the kind is told. gunicorn's message quotes the input, which may be part of a body.
        kind = type(exc).__name__
        self.log.warning("Refused a request that is not valid HTTP: %s", kind)
        status, detail = _TOO_LONG.get(type(exc), (400, f"The request is not valid HTTP: {kind}."))
        refusal = problem(status, detail)
        body = orjson.dumps(refusal, option=orjson.OPT_APPEND_NEWLINE)
        head = (
            f"HTTP/1.1 {status} {refusal['title']}\r\nConnection: close\r\n"
            f"Content-Type: {PROBLEM_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)


def _can_finish_body(request: Request) -> bool:
    """Whether the next request can be reached. Only reading to its end tells of a chunked body."""
    if request.body.failed:
        return False
    for name, value in request.headers:
        if name == "CONTENT-LENGTH":
            return int(value) <= MAX_DISCARDED_BYTES
    return _discard_body(request)


def _discard_body(request: Request) -> bool:
    """Read what the application left of a body, within bounds, and say if that was all."""
    deadline = monotonic() + _DISCARD_SECONDS
    with suppress(OSError, errors.ParseException):
        for _ in range(MAX_DISCARDED_BYTES // _BLOCK + 1):
            if not request.body.read(_BLOCK):
                return True
            if monotonic() > deadline:
                break
    return False


def _linger(client: socket) -> None:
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
