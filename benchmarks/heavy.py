"""Small requests beside the heaviest ones, on one worker."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from time import perf_counter, sleep

import orjson

from benchmarks.deals import showdowns
from benchmarks.servers import SERVICE, Server, post, running
from benchmarks.timing import duration
from tests.support.heavy import crowded_batch, junk
from tests.support.servers import connect, send

_PATH = "/v1/showdown/batch?explain=true"
_SHOWDOWN = orjson.dumps(showdowns(1)[0])


def run() -> None:
    crowded = [(crowded_batch(), 200)] * 2
    _beside(
        "two crowded batches and four of junk",
        crowded + [(junk(b"1.0,"), 422), (junk(b"{},"), 422)] * 2,
    )
    # Nothing makes more objects from 4 MiB than lists within lists.
    _beside("six bodies of nested lists", [(junk(b"[" * 90 + b"]" * 90 + b","), 422)] * 6)

    with running(SERVICE) as service, ExitStack() as stack:
        for _ in range(6):
            stack.enter_context(connect(service.port))
        slowest = max(_showdown_seconds(service) for _ in range(100))
        print(f"beside six silent connections: the slowest showdown took {duration(slowest)}")


def _beside(name: str, requests: list[tuple[bytes, int]]) -> None:
    with running(SERVICE) as service, ThreadPoolExecutor(len(requests)) as pool:
        started = perf_counter()
        replies = [
            pool.submit(send, service.port, _PATH, body, timeout=300) for body, _ in requests
        ]
        waits = []
        while not all(reply.done() for reply in replies):
            waits.append(_showdown_seconds(service))
            sleep(0.02)
        seconds, answers = perf_counter() - started, [reply.result() for reply in replies]
        for answer, (_, status) in zip(answers, requests, strict=True):
            if answer.status != status or (
                status == 200 and answer.body.count(b'"settlement"') != 1000
            ):
                raise RuntimeError(f"a heavy request got {answer.status}: {answer.body[:200]!r}")
        print(
            f"{name}: all answered in {duration(seconds)}, the largest with "
            f"{max(len(answer.body) for answer in answers) / 1e6:.0f} MB; the slowest of "
            f"{len(waits)} showdowns took {duration(max(waits))}; "
            f"the worker peaked at {service.worker_mebibytes('VmHWM'):.0f} MiB"
        )


def _showdown_seconds(service: Server) -> float:
    started = perf_counter()
    post(service.port, "/v1/showdown", _SHOWDOWN)
    return perf_counter() - started
