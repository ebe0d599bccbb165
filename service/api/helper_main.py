"""What runs in a helper's process. It answers one question at a time, until its worker has gone."""

import fcntl
import gc
import os
import resource
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from select import select

from service.api.endpoint import Endpoint
from service.api.endpoints import ROUTES
from service.api.helper import HelperFailedError
from service.api.problems import RefusalError
from service.api.reply import in_blocks


def main(connection: Connection, mebibytes: int) -> None:
    # The worker holds the other end of stdin. When that closes, SIGIO ends this process at once.
    fcntl.fcntl(sys.stdin, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(sys.stdin, fcntl.F_SETFL, os.O_ASYNC)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a stop may be sent to every process
    resource.setrlimit(resource.RLIMIT_DATA, (mebibytes * 2**20,) * 2)
    os.nice(5)
    gc.freeze()  # the rank tables, which the collector would otherwise walk again and again
    gc.set_threshold(50_000)  # at the usual 700, so would a large body be
    with suppress(ConnectionError):
        while not select([sys.stdin], [], [], 0)[0]:  # it may have closed before SIGIO was set
            connection.send(_answer(connection))


def _answer(connection: Connection) -> Exception | None:
    """Send the next question's answer in blocks. Return what went wrong, if anything did."""
    try:
        path, options = connection.recv()
        body = b"".join(iter(connection.recv, None))
        [route] = [route for route in ROUTES if isinstance(route, Endpoint) and route.path == path]
        for block in in_blocks(route.ask(body, options)):
            connection.send(block)
    except RefusalError as refusal:
        return refusal
    except MemoryError:
        return MemoryError()  # without the traceback, which keeps all that memory in use
    except Exception as error:
        steps = "".join(traceback.format_tb(error.__traceback__))
        return HelperFailedError(f"{type(error).__name__} in the helper:\n{steps}")
    return None


if __name__ == "__main__":
    main(Connection(int(sys.argv[1])), int(sys.argv[2]))
