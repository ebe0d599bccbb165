"""Small requests beside the costliest ones, on one worker."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from time import perf_counter, sleep

import orjson

from benchmarks.deals import showdowns
from benchmarks.servers import SERVICE, Server, post, running
from benchmarks.timing import duration
from tests.support.archives import zipped
from tests.support.heavy import LONG_EQUITY, NESTED_LISTS, crowded_batch, junk
from tests.support.histories.costly import COSTLY
from tests.support.processes import children, has_ended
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
        "all the costly histories": filled("".join(COSTLY.values())),
        "hands padded with blank lines": filled(COSTLY["blank lines"]),
        "a ZIP file of 64 MiB": (_AUDIT, zipped({"log.csv": rows.encode().ljust(64 * 2**20)})),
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
    for answer in (reply.result() for reply in replies):
        if answer.status not in (200, 422) or b'{"problem":' in answer.body:
            raise RuntimeError(f"{name} got {answer.status}: {answer.body[:200]!r}")
    outcome = f"{len(answer.body) / 1e6:.1f} MB" if answer.status == 200 else answer.json["detail"]
    print(
        f"two of {name}: done in {duration(seconds)}; the slowest of {len(waits)} showdowns took "
        f"{duration(max(waits))}; all processes peaked at {peak:.0f} MiB ({outcome[:60]})"
    )


def _seconds_to_stop(service: Server) -> float:
    """From a hang-up to the end of the helper that was working for it."""
    with connect(service.port) as connection:
        ask(connection, _BATCH, crowded_batch())
        sleep(1.5)
        helpers = children(service.worker)
    started = perf_counter()
    while not any(map(has_ended, helpers)):
        sleep(0.001)
    return perf_counter() - started


def _showdown_seconds(service: Server) -> float:
    started = perf_counter()
    post(service.port, "/v1/showdown", _SHOWDOWN)
    return perf_counter() - started
