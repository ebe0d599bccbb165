"""Small requests beside the costliest ones, on one worker."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from socket import socket
from statistics import median
from time import perf_counter, sleep

import orjson

from benchmarks.deals import showdowns
from benchmarks.servers import SERVICE, Server, post, running
from benchmarks.timing import duration, timed
from tests.support.archives import zipped
from tests.support.contract import ROOT
from tests.support.heavy import LONG_EQUITY, NESTED_LISTS, crowded_batch, junk
from tests.support.histories.pathological import PATHOLOGICAL_TEXTS
from tests.support.processes import has_ended, helpers
from tests.support.servers import ask, connect, send

_BATCH, _AUDIT = "/v1/showdown/batch?explain=true", "/v1/audit?players=true"
_SHOWDOWN = orjson.dumps(showdowns(1)[0])


def run() -> None:
    # Each helper has its own cap, so the worst pair for memory is the worst body twice.
    with running(SERVICE) as service:
        for name, (path, body) in _costly_requests().items():
            _beside_two(service, name, path, body)
        slowest = max(_seconds_to_stop(service) for _ in range(10))
        print(f"a hang-up stops the work within {duration(slowest)}")

    for name, crowd in _CROWDS.items():
        _short_work_beside(name, crowd)

    with running(SERVICE) as service, ExitStack() as stack:
        for _ in range(6):
            stack.enter_context(connect(service.port))
        slowest = max(_showdown_seconds(service) for _ in range(100))
        print(f"beside six silent connections: the slowest showdown took {duration(slowest)}")


def _costly_requests() -> dict[str, tuple[str, bytes]]:
    def filled(text: str, start: str = "") -> tuple[str, bytes]:
        return _AUDIT, (start + text * (8_000_000 // len(text.encode()))).encode()

    tables = "variant = 'PO'\n" + "".join(f"[{n}{'.a' * 30}]\n" for n in range(440))
    rows = "entry,at,order\n" + ("-- starting hand #1 " + "é€" * 10 + "\n") * 390_000
    rare = {"players": [{"range": "AA:$ds"}, {"range": "KK:RROO"}], "hole_cards": 6}
    return {
        "crowded batches with explanations": (_BATCH, crowded_batch()),
        "nested lists": (_BATCH, junk(NESTED_LISTS)),
        "decimals": (_BATCH, junk(b"1.0,")),
        "the largest light batches": ("/v1/showdown/batch", crowded_batch(15)),
        "a million deals for six ranges": ("/v1/equity", LONG_EQUITY),
        "a million deals for rare ranges": ("/v1/equity", orjson.dumps(rare | {"samples": 10**6})),
        "all the costly histories": filled("".join(PATHOLOGICAL_TEXTS.values())),
        "hands padded with blank lines": filled(PATHOLOGICAL_TEXTS["blank lines"]),
        "a ZIP file of 40 MiB": (_AUDIT, zipped({"log.csv": rows.encode().ljust(40 * 2**20)})),
        "a ZIP file of a gigabyte": (_AUDIT, zipped(dict.fromkeys("abcd", bytes(2**28)))),
        "TOML tables": filled(tables),
        "a log of tiny rows": filled("ten chars\n", start="entry,at,order\n-- ending hand #1 --\n"),
    }


def _beside_two(service: Server, name: str, path: str, body: bytes) -> None:
    with ThreadPoolExecutor(2) as pool:
        started = perf_counter()
        replies = [pool.submit(send, service.port, path, body, timeout=300) for _ in range(2)]
        waits, peak = [], 0.0
        while not all(reply.done() for reply in replies):
            waits.append(_showdown_seconds(service))
            peak = max(peak, service.mebibytes())
            sleep(0.01)
        seconds = perf_counter() - started
    for response in (reply.result() for reply in replies):
        if response.status not in (200, 422) or b'{"problem":' in response.body:
            raise RuntimeError(f"{name} got {response.status}: {response.body[:200]!r}")
    outcome = (
        f"{len(response.body) / 1e6:.1f} MB" if response.status == 200 else response.json["detail"]
    )
    print(
        f"two of {name}: done in {duration(seconds)}; the slowest of {len(waits)} showdowns took "
        f"{duration(max(waits))}; all processes peaked at {peak:.0f} MiB ({outcome[:60]})"
    )


def _six_long_requests(call: Callable[[], socket]) -> None:
    for _ in range(6):
        ask(call(), _BATCH, crowded_batch())


def _slow_clients(call: Callable[[], socket]) -> None:
    for _ in range(4):
        call().sendall(b"POST /v1/audit HTTP/1.1\r\nHost: x\r\nContent-Length: 8000000\r\n\r\n")
        call().sendall(
            b"POST /v1/audit HTTP/1.1\r\nHost: x\r\nContent-Length: 8000000\r\n\r\n"
            + bytes(4_000_000)
        )
        ask(call(), _BATCH, crowded_batch(150))


def _a_hang_up(call: Callable[[], socket]) -> None:
    with ask(call(), _BATCH, crowded_batch()):
        sleep(0.3)


def _the_most_memory(call: Callable[[], socket]) -> None:
    _, body = _costly_requests()["a ZIP file of 40 MiB"]
    for _ in range(6):
        ask(call(), _AUDIT, body)
    for _ in range(7):
        ask(call(), _AUDIT, bytes(8_000_000))


_CROWDS = {
    "behind six long requests": _six_long_requests,
    "beside eight slow senders and four who do not read": _slow_clients,
    "just after a hang-up": _a_hang_up,
    "behind the largest archives and full buffers": _the_most_memory,
}


def _short_work_beside(name: str, crowd: Callable[[Callable[[], socket]], None]) -> None:
    one_hand, _ = (ROOT / "service/web/sample-hands.txt").read_bytes().split(b"\n\n")
    with running(SERVICE) as service, ExitStack() as stack:
        crowd(lambda: stack.enter_context(connect(service.port)))
        audit, waits, peak = timed(lambda: post(service.port, _AUDIT, one_hand)), [], 0.0
        for _ in range(40):
            waits.append(audit())
            peak = max(peak, service.mebibytes())
            sleep(0.05)
    print(
        f"a one-hand audit {name}: {duration(median(waits))}, and at the slowest "
        f"{duration(max(waits))}; all processes peaked at {peak:.0f} MiB"
    )


def _seconds_to_stop(service: Server) -> float:
    """From a hang-up to the end of the helper that was working for it."""
    with connect(service.port) as connection:
        ask(connection, _BATCH, crowded_batch())
        sleep(1.5)
        started_by_then = helpers(service.worker)
    started = perf_counter()
    while not any(map(has_ended, started_by_then)):
        sleep(0.001)
    return perf_counter() - started


def _showdown_seconds(service: Server) -> float:
    started = perf_counter()
    post(service.port, "/v1/showdown", _SHOWDOWN)
    return perf_counter() - started
