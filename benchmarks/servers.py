"""Start one-worker servers on loopback, and talk to them."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import orjson

from benchmarks.deals import showdowns
from tests.support.processes import children, descendants
from tests.support.servers import COMMAND, free_port, send

SERVICE = [COMMAND, "serve"]
# As a user would run it: one worker, with two threads and keep-alive.
ECHO = [sys.executable, "-m", "gunicorn", "--threads", "2", "benchmarks.echo:app"]

_FIRST_REQUEST = orjson.dumps(showdowns(1)[0])


class Server(NamedTuple):
    port: int
    pid: int
    seconds_to_first_response: float

    @property
    def worker(self) -> int:
        [worker] = children(self.pid)
        return worker

    def mebibytes(self) -> float:
        """The memory of all the service's processes, with shared pages counted once."""
        kibibytes = 0
        for pid in (self.pid, *descendants(self.pid)):
            with suppress(OSError):  # a helper has just ended
                text = Path(f"/proc/{pid}/smaps_rollup").read_text()
                kibibytes += sum(map(int, re.findall(r"^Pss: *(\d+)", text, re.MULTILINE)))
        return kibibytes / 1024


@contextmanager
def running(command: list[str]) -> Iterator[Server]:
    port = free_port()
    command = [*command, "--bind", f"127.0.0.1:{port}", "--workers", "1"]
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=log, stderr=log) as child:
            try:
                _await_response(port)
                yield Server(port, child.pid, time.perf_counter() - started)
            finally:
                child.terminate()


def post(port: int, path: str, body: bytes) -> bytes:
    reply = send(port, path, body, {"Content-Type": "application/json"})
    if reply.status != 200:
        raise RuntimeError(f"{path} returned {reply.status}: {reply.body[:200]!r}")
    return reply.body


def _await_response(port: int) -> None:
    for _ in range(2000):
        try:
            post(port, "/v1/showdown", _FIRST_REQUEST)
        except ConnectionError:
            time.sleep(0.01)
        else:
            return
    raise RuntimeError("the server did not start")
