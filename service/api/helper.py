"""A process that does heavy requests for a worker, and can be capped and killed.

It is a plain child and no pool's, because `multiprocessing` would run the caller's script again.
"""

import os
import shutil
import sys
import weakref
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from multiprocessing import Pipe
from subprocess import DEVNULL, PIPE, Popen
from time import monotonic

from werkzeug.exceptions import HTTPException

from service.api.limits import MAX_HELPER_MIB, MAX_HELPER_SECONDS
from service.api.problems import RefusalError, bad_body

HAS_GONE = "omaha_hilo.has_gone"  # in the WSGI environment: tells whether the caller has hung up

_GLANCE_SECONDS = 0.02  # between looks at the caller and the clock
# Inside a server such as uWSGI, `sys.executable` is that server.
_PYTHON = shutil.which(f"python3.{sys.version_info.minor}", path=f"{sys.exec_prefix}/bin")


class CallerGoneError(HTTPException):
    code = 499  # as nginx logs it
    description = "The caller hung up."


class HelperFailedError(Exception):
    """A helper died, or its work raised. The message quotes nothing of the request."""


class Helper:
    """A worker's hold on one helper, whose process is started whenever it is needed."""

    def __init__(self) -> None:
        self.process: Popen[bytes] | None = None

    def start(self) -> None:
        if self.process and self.process.poll() is None:
            return
        self._connection, theirs = Pipe()
        settings = map(str, (theirs.fileno(), MAX_HELPER_MIB))
        command = [_PYTHON or sys.executable, "-Pm", "service.api.helper_main", *settings]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        with theirs:
            self.process = Popen(
                command,
                stdin=PIPE,
                stdout=DEVNULL,
                pass_fds=[theirs.fileno()],
                env=env,
                start_new_session=True,  # Ctrl-C is for the server, which lets its work finish
            )
        self._stop = weakref.finalize(self, _stop, self.process)

    def ask(self, question: Iterable[object], has_gone: Callable[[], bool]) -> Iterator[bytes]:
        """Yield the answer in blocks, once all of it is made. To leave early stops the process."""
        if has_gone():
            raise CallerGoneError
        self.start()
        try:
            for part in chain(question, [None]):
                self._connection.send(part)
            self._wait(has_gone)
            while isinstance(message := self._connection.recv(), bytes):
                yield message
        except (EOFError, OSError):
            self._stop()
            raise HelperFailedError("The helper's process ended.") from None
        except BaseException:
            self._stop()
            raise
        if isinstance(message, MemoryError):
            self._stop()
            raise _over(f"{MAX_HELPER_MIB} MiB of memory")
        if message:
            raise message

    def _wait(self, has_gone: Callable[[], bool]) -> None:
        deadline = monotonic() + MAX_HELPER_SECONDS
        while not self._connection.poll(_GLANCE_SECONDS):
            if has_gone():
                raise CallerGoneError
            if monotonic() > deadline:
                raise _over(f"{MAX_HELPER_SECONDS} seconds")


def _stop(process: Popen[bytes]) -> None:
    with process:
        process.kill()


def _over(limit: str) -> RefusalError:
    detail = f"The request needs over the limit of {limit}. Send it in smaller parts."
    return bad_body(422, "out_of_range", detail)
