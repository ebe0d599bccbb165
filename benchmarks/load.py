"""Single showdowns over HTTP, from wrk: throughput, latency and memory."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import orjson

from benchmarks.deals import showdowns
from benchmarks.servers import ECHO, SERVICE, Server, running
from benchmarks.timing import compare, duration, report

_SOAK_REQUESTS = 200_000


class Load(NamedTuple):
    requests: int
    seconds: float
    p50: float
    p99: float
    errors: int


# It takes a server, the connections to open and the seconds to run for.
Wrk = Callable[[Server, int, int], Load]


def throughput() -> None:
    with _wrk() as wrk, running(SERVICE) as service, running(ECHO) as echo:

        def trial(server: Server, connections: int, loads: list[Load]) -> float:
            loads.append(load := wrk(server, connections, 1))
            return load.seconds / load.requests

        for connections in (1, 8):
            loads: list[Load] = []
            ours, theirs = (
                partial(trial, service, connections, loads),
                partial(trial, echo, connections, []),
            )
            found = compare(ours, theirs, 21)
            report(f"/v1/showdown on {connections} connection(s), beside a bare echo", found)
            p50, p99 = median(load.p50 for load in loads), median(load.p99 for load in loads)
            print(f"  {1 / found.ours:.0f} a second, p50 {duration(p50)}, p99 {duration(p99)}")


def memory() -> None:
    with _wrk() as wrk, running(SERVICE) as service:
        sent = wrk(service, 16, 2).requests
        print(f"all processes after {sent} requests: {service.mebibytes():.1f} MiB")
        while sent < _SOAK_REQUESTS:
            sent += wrk(service, 16, 10).requests
        print(f"all processes after {sent} requests: {service.mebibytes():.1f} MiB")


def start() -> None:
    times = []
    for _ in range(7):
        with running(SERVICE) as service:
            times.append(service.seconds_to_first_response)
    print(f"start to first response: {duration(median(times))} (slowest {duration(max(times))})")


def _wrk() -> AbstractContextManager[Wrk]:
    return wrk_posting("/v1/showdown", showdowns(5000))


@contextmanager
def wrk_posting(path: str, requests: Iterable[object]) -> Iterator[Wrk]:
    """Yield a function that runs wrk, which posts the requests in turn."""
    if not shutil.which("wrk"):
        sys.exit("wrk is not installed: try `apt-get install wrk`")
    with tempfile.TemporaryDirectory() as folder:
        bodies = Path(folder, "bodies.jsonl")
        bodies.write_bytes(b"\n".join(map(orjson.dumps, requests)))

        def wrk(server: Server, connections: int, seconds: int) -> Load:
            url = f"http://127.0.0.1:{server.port}{path}"
            script = Path(__file__).with_suffix(".lua")
            command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}", f"-s{script}", url]
            output = subprocess.check_output([*command, "--", bodies])
            load = Load(**orjson.loads(output.splitlines()[-1]))
            if load.errors or not load.requests:
                raise RuntimeError(f"requests failed: {load}")
            return load

        yield wrk
