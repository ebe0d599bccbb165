"""gunicorn's threaded worker, where its settings fall short.

It runs small requests one after another, sends an answer in one write, lets a caller finish sending
a body that was refused, answers bad HTTP with problems, and stops promptly.
"""

import signal
from collections.abc import Iterable
from contextlib import suppress
from select import POLLIN
from socket import socket
from threading import Timer
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from gunicorn.http import errors
from gunicorn.http.message import Request
from gunicorn.workers.gthread import TConn, ThreadWorker

from service.api.limits import MAX_HEADER_BYTES, MAX_HEADERS
from service.api.problems import PROBLEM_TYPE, URL_TOO_LONG, problem
from service.server.caller import Caller, is_ready, linger
from service.server.heavy.dispatcher import Dispatcher
from service.server.heavy.forker import STOPS
from service.server.pool import PATIENCE_SECONDS, More, Pool

_PROMPT_SECONDS = 0.001  # the longest that the pool's thread waits for a caller to speak
_LAST_SECONDS = 0.5  # of a stop's grace period, which are kept for refusing what is left
_TOO_LONG = {
    errors.LimitRequestLine: (414, URL_TOO_LONG),
    errors.LimitRequestHeaders: (
        431,
        f"The headers are too large. Send at most {MAX_HEADERS}, of {MAX_HEADER_BYTES} bytes each.",
    ),
}


class Worker(ThreadWorker):  # type: ignore[misc]
    alive: bool

    # Ctrl-C reaches a worker as SIGINT, and from gunicorn as SIGQUIT. Both stop it as SIGTERM does.
    handle_quit = ThreadWorker.handle_exit

    def init_process(self) -> None:
        self._callers: set[Caller] = set()
        self._dispatcher: Dispatcher = self.app.dispatcher
        self._dispatcher.start(self.sockets)
        super().init_process()

    def init_signals(self) -> None:
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)  # the runner held them back until now

    def notify(self) -> None:
        super().notify()
        if self.alive and self._dispatcher.forker.has_ended:
            self.log.error("The process that starts helpers has ended, so this worker is replaced.")
            self.alive = False

    def get_thread_pool(self) -> Pool:
        return Pool(self.cfg.threads)

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        super().wait_for_and_dispatch_events(
            PATIENCE_SECONDS if self.tpool.has_waiting else timeout
        )
        self.tpool.relieve_if_held_up()

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._app, self.wsgi = self.wsgi, self._answer  # type: ignore[has-type]

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        caller: Caller = environ["gunicorn.socket"]
        environ["wsgi.input"] = caller
        answer: Iterable[bytes] = self._app(environ, start_response)
        if not caller.can_reach_next_request():
            caller.is_spent = True
            caller.request.force_close()  # the head is not yet written, and will say so
        return answer

    def handle(self, conn: TConn) -> object:
        if not conn.initialized and not is_ready(conn.sock, POLLIN, _PROMPT_SECONDS):
            self.tpool.relieve()
        stays_open = super().handle(conn)
        if not stays_open:
            linger(conn.sock)
        # Besides true and false, gunicorn has a marker for a connection that has yet to speak.
        return More(self._handle_next, otherwise=True) if stays_open is True else stays_open

    def _handle_next(self, conn: TConn) -> object:
        """Serve a connection's next request if it has come, which saves waking two threads."""
        seconds = _PROMPT_SECONDS if self.nr_conns == 1 else 0
        return self.handle(conn) if is_ready(conn.sock, POLLIN, seconds) else True

    def handle_request(self, req: Request, conn: TConn) -> bool:
        client = conn.sock
        conn.sock = caller = Caller(client, req)
        self._callers.add(caller)
        try:
            keep_alive: bool = super().handle_request(req, conn)
            caller.flush()
        finally:
            conn.sock = client
            self._callers.remove(caller)
            for tidy in caller.when_answered:
                tidy()
        # Many callers read nothing until they have sent everything, even a body that is refused.
        return not caller.is_spent and caller.discard_body() and keep_alive

    def set_accept_enabled(self, enabled: bool) -> None:
        super().set_accept_enabled(enabled)
        # gunicorn would listen until it has drained, and new callers would hang.
        if not enabled and not self.alive:
            self._dispatcher.close()
            last_call = Timer(self.cfg.graceful_timeout - _LAST_SECONDS, self._cut_off)
            last_call.daemon = True
            last_call.start()
            for listener in self.sockets:
                while is_ready(listener, POLLIN) and self.nr_conns < self.worker_connections:
                    self.accept(listener)
                listener.close()

    def _cut_off(self) -> None:
        for caller in self._callers.copy():
            caller.cut_off()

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
