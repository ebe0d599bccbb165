"""The process that forks a worker's helpers, and kills each when the worker lets go of it.

A worker cannot fork them itself, since it has threads. `multiprocessing`'s fork server would load
the application again, and would depend on a socket's file that a cleaner of /dev/shm may delete.
"""

import os
import signal
import socket
from collections.abc import Callable, Iterable
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from typing import NamedTuple, NoReturn

STOPS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)


class Helper(NamedTuple):
    connection: Connection
    leash: Connection  # the process lives until this is closed, as it is however the worker ends

    def kill(self) -> None:
        self.leash.close()
        self.connection.close()


class Forker:
    """A worker's hold on that process. Make it before the worker has any threads."""

    def __init__(
        self, work: Callable[[Connection], None], listeners: Iterable[socket.socket]
    ) -> None:
        self._orders, orders = socket.socketpair()
        if os.fork() == 0:
            for inherited in (self._orders, *listeners):
                inherited.close()
            _run_and_exit(lambda: _fork_on_order(orders, work))
        orders.close()

    @property
    def has_ended(self) -> bool:
        return bool(wait([self._orders], 0))  # it never writes, so only its end can be read

    def fork(self) -> Helper:
        """Start a process that does the `work`."""
        (connection, their_connection), (leash, their_leash) = Pipe(), Pipe()
        with their_connection, their_leash:
            socket.send_fds(self._orders, [b"."], [their_connection.fileno(), their_leash.fileno()])
            # macOS may close a descriptor in transit if its sender has. Wait until it has come.
            wait([leash, self._orders])
        return Helper(connection, leash)


def _fork_on_order(orders: socket.socket, work: Callable[[Connection], None]) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for stop in STOPS:  # one may be sent to every process, and the worker lets work finish
        signal.signal(stop, signal.SIG_IGN)
    helpers: dict[int, int] = {}  # process ids, by leash
    try:
        while True:
            for ready in wait([*helpers, orders]):
                if isinstance(ready, int):
                    _kill(helpers.pop(ready))
                    os.close(ready)
                    continue
                _, ends, _, _ = socket.recv_fds(orders, 1, 2)
                if not ends:
                    return  # the worker has gone
                connection, leash = ends
                os.write(leash, b".")
                helpers[leash] = _fork_helper(Connection(connection), orders, work)
    finally:
        for helper in helpers.values():
            _kill(helper)


def _fork_helper(
    connection: Connection, orders: socket.socket, work: Callable[[Connection], None]
) -> int:
    with connection:
        if (helper := os.fork()) == 0:
            orders.close()
            _run_and_exit(lambda: work(connection))
    return helper


def _kill(helper: int) -> None:
    os.kill(helper, signal.SIGKILL)  # until it is waited for, its id can be no other process's
    os.waitpid(helper, 0)


def _run_and_exit(work: Callable[[], None]) -> NoReturn:
    """End a forked process without going back into the code of its parent."""
    try:
        work()
    finally:
        os._exit(0)
