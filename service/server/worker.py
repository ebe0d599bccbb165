"""gunicorn's gevent worker, changed in the four places where gunicorn has no setting."""

import signal
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from socket import SHUT_RD
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.event import Event
from gevent.pool import Pool
from gevent.server import StreamServer
from gevent.socket import socket
from gunicorn.http import errors
from gunicorn.http.message import Request
from gunicorn.workers.ggevent import GeventWorker
from werkzeug.http import http_date

from service.api.limits import MAX_HEADER_BYTES, MAX_HEADERS
from service.api.problems import FAILED, PROBLEM_TYPE, RETRY_AFTER_SECONDS, URL_TOO_LONG, problem
from service.api.responses import encode
from service.server.connection import ClientSocket
from service.server.errors import STOPPING, UnavailableError
from service.server.forker import STOP_SIGNALS

_ARRIVAL_SECONDS = 0.5  # At a stop, a request that is already on its way has this long to arrive.
_HEADERS_TOO_LARGE = (
    f"The headers are too large. Send at most {MAX_HEADERS}, of {MAX_HEADER_BYTES} bytes each."
)
_URL_NOT_ASCII = (
    "Characters outside ASCII must be percent-encoded in a URL. "
    "For example, write A♠ as A%E2%99%A0, and € as %E2%82%AC."
)


class Worker(GeventWorker):  # type: ignore[misc]
    """A worker process, which serves each connection in a greenlet."""

    sockets: list[Any]
    wsgi: WSGIApplication

    # gunicorn has no setting to turn off monkey-patching. Only our own code waits for anything,
    # and it calls gevent directly, so the helper processes can run ordinary blocking Python.
    def patch(self) -> None:
        self._listener = socket(fileno=self.sockets[0].sock.detach())
        self.sockets = [self._listener]

    # gunicorn has no setting for a prompt stop. It would keep the port open for another second,
    # wait for idle connections, and drop unfinished requests without a response.
    def run(self) -> None:
        self._clients: set[ClientSocket] = set()
        self._stopped, self._grace_seconds = Event(), self.app.grace_seconds
        for stop_signal in STOP_SIGNALS:
            gevent.signal_handler(stop_signal, self._stopped.set)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)  # The runner blocked them.
        gevent.get_hub().print_exception = self._log_greenlet_error  # type: ignore[method-assign]
        self.app.dispatcher.start(self.wsgi, self.sockets).link(self._stop_without_forker)
        self.wsgi = partial(self._call_app, self.wsgi)
        gevent.spawn(self._send_heartbeats)

        pool = Pool(self.worker_connections)
        server = StreamServer(self._listener, self._serve_connection, spawn=pool)
        server.max_accept = 1  # One worker must not take all the connections of a burst.
        server.start()
        self._stopped.wait()
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        self._stop(server, pool)

    # gunicorn has no setting to send a response in one write, or to limit how much of an unread
    # body it drains.
    def handle_request(self, name: object, req: Request, sock: ClientSocket, addr: object) -> None:
        sock.request, sock.is_idle = req, False
        try:
            super().handle_request(name, req, sock, addr)
        except StopIteration:  # This is how gunicorn says that the connection must close.
            req.force_close()
        sock.flush()
        if sock.drain_body() and self.alive and not req.should_close():
            sock.is_idle = True
        else:
            req.force_close()
            sock.linger()

    # gunicorn has no setting for the format of its own errors. It would send HTML, and would log
    # the input, which may hold cards.
    def handle_error(self, req: object, client: ClientSocket, addr: object, exc: Exception) -> None:
        status, detail = _describe_error(exc)
        if status == 500:
            self.log.error("A request failed outside the application.", exc_info=exc)
        elif status != 503:
            self.log.warning("Refused a request that is not valid HTTP: %s", type(exc).__name__)
        content = problem(status, detail)
        body = encode(content)
        head = (
            f"HTTP/1.1 {status} {content['title']}\r\nDate: {http_date()}\r\nConnection: close\r\n"
            f"Content-Type: {PROBLEM_TYPE}\r\nContent-Length: {len(body)}\r\n"
            + (f"Retry-After: {RETRY_AFTER_SECONDS}\r\n\r\n" if status == 503 else "\r\n")
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)
            client.flush()
        client.linger()

    def _serve_connection(self, accepted: socket, address: object) -> None:
        client = ClientSocket(accepted.detach(), self.cfg.keepalive)
        self._clients.add(client)
        try:
            # gunicorn asks the first argument for its address, and the listener may have closed.
            self.handle(client, client, address)
        finally:
            self._clients.remove(client)

    def _call_app(
        self, app: WSGIApplication, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        body, client = app(environ, start_response), environ["gunicorn.socket"]
        if not (client.drain_if_chunked() and self.alive):
            client.request.force_close()  # The headers are not yet written, so they will say so.
        return body

    def _stop(self, server: StreamServer, pool: Pool) -> None:
        self.alive = False
        self.app.dispatcher.close()
        self._listener.setblocking(False)
        with suppress(OSError):  # Connections that are still in the backlog would be reset.
            while not pool.full():
                pool.spawn(self._serve_connection, *self._listener.accept())
        server.close()
        pool.join(_ARRIVAL_SECONDS)
        for client in self._clients:
            if client.is_idle:
                with suppress(OSError):
                    client.shutdown(SHUT_RD)
        pool.join(self._grace_seconds - _ARRIVAL_SECONDS)
        pool.kill(UnavailableError(STOPPING), timeout=_ARRIVAL_SECONDS)

    def _send_heartbeats(self) -> None:
        while True:
            self.notify()
            gevent.sleep(1)

    def _stop_without_forker(self, _: object) -> None:
        self.log.error("The process that starts helpers has ended, so this worker is replaced.")
        self._grace_seconds = _ARRIVAL_SECONDS  # The replacement starts only when this one ends.
        self._stopped.set()

    def _log_greenlet_error(self, *arguments: Any, **_: Any) -> None:
        self.log.error("A connection could not be accepted or served.", exc_info=arguments[1:])


def _describe_error(error: Exception) -> tuple[int, str]:
    match error:
        case errors.LimitRequestLine():
            return 414, URL_TOO_LONG
        case errors.LimitRequestHeaders():
            return 431, _HEADERS_TOO_LARGE
        case errors.InvalidRequestLine() if " HTTP/" in error.req and not error.req.isascii():
            return 400, _URL_NOT_ASCII
        case errors.ParseException():
            return 400, f"The request is not valid HTTP: {type(error).__name__}."
        case UnavailableError():
            return 503, STOPPING
    return 500, FAILED
