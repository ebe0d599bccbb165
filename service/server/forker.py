"""Start, reuse and kill a worker's helper processes.

A helper that the worker forked would inherit its clients' connections and bodies. So the worker
forks one idle process at its start, the forker, and the forker forks the helpers.
`multiprocessing`'s fork server would load the application again, and needs a socket file.
"""

import os
import pickle
import signal
import socket
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from typing import NamedTuple, TypeAlias

from gevent.socket import socketpair, wait_read

from service.server.errors import OUT_OF_RESOURCES, HelperFailedError, UnavailableError
from service.server.helper import HelperRequest, HelperResponse

STOP_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)

_Serve: TypeAlias = Callable[[socket.socket], None]  # A helper runs this on its connection.


class _Helper(NamedTuple):
    connection: socket.socket
    # The forker kills the helper when this socket closes, which it does however the worker ends.
    lifeline: socket.socket

    def kill(self) -> None:
        self.lifeline.close()
        self.connection.close()


class HelperPool:
    """A worker's helper processes. Create the pool before the worker accepts a connection."""

    def __init__(self, serve: _Serve, listeners: Iterable[socket.socket]) -> None:
        self._idle: list[_Helper] = []  # A new helper costs 10 ms more, mostly in page faults.
        self._to_forker, to_worker = socket.socketpair()
        with to_worker:
            _fork(lambda: _run_forker(serve, to_worker), closing=[self._to_forker, *listeners])
        self._to_forker.setblocking(False)

    def wait_for_forker(self) -> None:
        """Return when the forker has died. It never writes, so only its end can be read."""
        wait_read(self._to_forker.fileno())

    def run(self, request: HelperRequest) -> HelperResponse:
        """Send a request to a helper, and return its response or raise its error.

        A helper is killed unless its whole reply was read, so no reply can reach the wrong client.
        """
        helper, is_reusable = self._take_helper(), False
        try:
            helper.connection.sendall(pickle.dumps(request.environ))
            for block in request.body:
                helper.connection.sendall(block)
            with helper.connection.makefile("rb") as reader:
                result, is_reusable = pickle.load(reader)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise HelperFailedError("The helper process ended.") from None
        finally:
            if is_reusable:
                self._idle.append(helper)
            else:
                helper.kill()
        if isinstance(result, HelperResponse):
            return result
        raise result

    def _take_helper(self) -> _Helper:
        while self._idle:
            helper = self._idle.pop()
            if not wait([helper.connection], 0):  # An idle helper is readable only if it has died.
                return helper
            helper.kill()
        with suppress(OSError), ExitStack() as sockets:
            connection, their_connection = map(sockets.enter_context, socketpair())
            lifeline, their_lifeline = map(sockets.enter_context, socketpair())
            theirs = [their_connection.fileno(), their_lifeline.fileno()]
            socket.send_fds(self._to_forker, [b"."], theirs)
            # Our copies stay open until the forker replies, or macOS may close them in transit.
            if lifeline.recv(1) == b"+":
                sockets.pop_all()
                their_connection.close()
                their_lifeline.close()
                return _Helper(connection, lifeline)
        raise UnavailableError(OUT_OF_RESOURCES)


def _run_forker(serve: _Serve, to_worker: socket.socket) -> None:
    for stop_signal in STOP_SIGNALS:  # A stop may be sent to every process, but work must finish.
        signal.signal(stop_signal, signal.SIG_IGN)
    helpers: dict[socket.socket, int] = {}  # process ids, by lifeline
    try:
        while True:
            ready = wait([to_worker, *helpers])
            for lifeline in [each for each in helpers if each in ready]:
                _kill(helpers.pop(lifeline))
                lifeline.close()
            if to_worker in ready and not _fork_helper(serve, to_worker, helpers):
                return
    finally:
        for pid in helpers.values():
            _kill(pid)


def _fork_helper(
    serve: _Serve, to_worker: socket.socket, helpers: dict[socket.socket, int]
) -> bool:
    """Fork the helper that the worker asks for. Return false if the worker has ended instead."""
    if not (descriptors := socket.recv_fds(to_worker, 1, 2)[1]):
        return False
    connection, lifeline = (socket.socket(fileno=descriptor) for descriptor in descriptors)
    with connection, suppress(OSError):  # The worker may have stopped waiting for the reply.
        try:
            helpers[lifeline] = _fork(lambda: serve(connection), closing=[to_worker])
        except OSError:  # The system has no more processes.
            with lifeline:
                lifeline.send(b"-")
        else:
            lifeline.send(b"+")
    return True


def _fork(work: Callable[[], None], closing: Iterable[socket.socket]) -> int:
    if pid := os.fork():
        return pid
    try:
        for inherited in closing:
            os.close(inherited.detach())
        work()
    finally:
        os._exit(0)  # The child must never return into its parent's code.


def _kill(pid: int) -> None:
    os.kill(pid, signal.SIGKILL)  # No other process can have this id until it is waited for.
    os.waitpid(pid, 0)
