"""gunicorn's threaded worker, with whole answers, problems for bad HTTP and a prompt stop."""

from contextlib import suppress
from socket import socket
from typing import Any

import orjson
from gunicorn.http import errors
from gunicorn.workers.gthread import TConn, ThreadWorker

from service.api.limits import MAX_HEADER_BYTES, MAX_HEADERS, MAX_REQUEST_LINE_BYTES
from service.api.problems import PROBLEM_TYPE, problem

_TOO_LONG = {
    errors.LimitRequestLine: (
        414,
        f"The request line is over {MAX_REQUEST_LINE_BYTES} bytes. Send a shorter URL.",
    ),
    errors.LimitRequestHeaders: (
        431,
        f"The headers are too large. Send at most {MAX_HEADERS}, of {MAX_HEADER_BYTES} bytes each.",
    ),
}


class _HeldWrites:
    """Stands in for a socket, and keeps what gunicorn writes of an answer."""

    def __init__(self, client: socket) -> None:
        self._client = client
        self.parts: list[bytes] = []

    def sendall(self, data: bytes) -> None:
        self.parts.append(data)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)  # `send` among them, so 100 Continue goes at once


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle_request(self, req: object, conn: TConn) -> bool:
        # gunicorn writes the head and then the body. A kill between the two would lose the
        # request, because a gateway that has a head no longer retries.
        client = conn.sock
        conn.sock = held = _HeldWrites(client)
        try:
            keep_alive: bool = super().handle_request(req, conn)
        finally:
            conn.sock = client
        client.sendall(b"".join(held.parts))
        return keep_alive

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
