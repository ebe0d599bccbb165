"""A client's connection: its timeouts, how a response is written, and how it is closed."""

from contextlib import suppress
from socket import SHUT_WR

import gevent
from gevent.socket import socket, wait_read, wait_write
from gunicorn.http.message import Request

from service.server.errors import ClientDisconnectedError

STALL_SECONDS = 30
MAX_DRAINED_BYTES = 64 * 2**20
_DRAIN_SECONDS = 10
_LINGER_SECONDS = 2
_BLOCK_BYTES = 64 * 2**10


class ClientSocket(socket):
    """A socket that drops a stalled client, and sends headers and body in one write.

    gunicorn writes the headers and then the body. If the worker were killed between the two, the
    request would be lost, because a gateway does not retry once it has received headers.
    """

    request: Request  # The worker sets this for each request.

    def __init__(self, fileno: int, keep_alive: int) -> None:
        super().__init__(fileno=fileno)
        self.is_idle = True  # The connection is idle until the first byte of a request arrives.
        self._idle_seconds = keep_alive or STALL_SECONDS
        self._unread = self._unsent = b""

    def recv(self, size: int, flags: int = 0) -> bytes:
        data, self._unread = self._unread[:size], self._unread[size:]
        if not data:
            # Waiting first gives the other clients a turn, even if this one always has data ready.
            wait_read(self.fileno(), self._idle_seconds if self.is_idle else STALL_SECONDS)
            data = super().recv(size, flags)
        self.is_idle = self.is_idle and data.isspace()  # Some clients send a CRLF after a body.
        return data

    def sendall(self, data: bytes, flags: int = 0) -> None:  # type: ignore[override]
        self._unsent += data
        if len(self._unsent) >= _BLOCK_BYTES:
            self.flush()
            wait_write(self.fileno(), STALL_SECONDS)  # A large response takes turns too.

    def flush(self) -> None:
        """Send the data that `sendall` has held back."""
        data, self._unsent = memoryview(self._unsent), b""
        self.settimeout(STALL_SECONDS)
        try:
            while data:
                data = data[self.send(data) :]
        except BaseException:
            self.close()  # Nothing may be written after half of a response.
            raise

    def raise_on_disconnect(self) -> None:
        """Wait until the client closes the connection or its sending side, and then raise."""
        self.settimeout(None)
        with suppress(OSError):
            # The end of the stream may lie behind more data, which is kept for the next request.
            while data := super().recv(_BLOCK_BYTES):
                self._unread += data
                if len(self._unread) > _BLOCK_BYTES:
                    gevent.sleep(float("inf"))
        raise ClientDisconnectedError

    def drain_if_chunked(self) -> bool:
        """Say whether the body's end is within reach. A chunked body must be drained to tell."""
        if (length := dict(self.request.headers).get("CONTENT-LENGTH")) is None:
            return self.drain_body()
        return int(length) <= MAX_DRAINED_BYTES and not self.request.body.failed

    def drain_body(self) -> bool:
        """Discard the unread part of the body, within limits, and say whether its end was reached.

        Many clients read no response until they have sent the whole request, even a refused one.
        """
        body = self.request.body
        if getattr(body.reader, "length", None) == 0:
            return True  # All of the body has been read, as it usually has.
        with suppress(Exception), gevent.Timeout(_DRAIN_SECONDS, False):
            blocks = range(MAX_DRAINED_BYTES // _BLOCK_BYTES + 1)
            if not body.failed and any(not body.read(_BLOCK_BYTES) for _ in blocks):
                return True
        body.failed = True  # Neither gunicorn nor a second call reads any further.
        return False

    def linger(self) -> None:
        """Let the client read its response. Closing with unread data would reset the connection."""
        with suppress(Exception), gevent.Timeout(_LINGER_SECONDS, False):
            self.shutdown(SHUT_WR)
            while self.recv(_BLOCK_BYTES):
                pass
