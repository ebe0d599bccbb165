"""Batches over HTTP, with the time that a Python client takes to parse the response."""

import gc
import json
from itertools import cycle

import orjson

from benchmarks.deals import showdowns
from benchmarks.ranking import pokerkit_ranking
from benchmarks.servers import SERVICE, post, running
from benchmarks.timing import Trial, compare, report, timed

_PATH = "/v1/showdown/batch"


def run() -> None:
    requests = showdowns(5000)
    with running(SERVICE) as service:

        def batches(size: int, each_time: int, units: int, query: str = "") -> Trial:
            parts = [requests[n : n + size] for n in range(0, len(requests), size)]
            bodies = [orjson.dumps({"showdowns": part}) for part in parts]
            if b'"problem"' in post(service.port, _PATH, bodies[0]):
                raise RuntimeError("the batch was refused")
            turns = cycle(bodies)

            def settle() -> None:
                for _ in range(each_time):
                    json.loads(post(service.port, _PATH + query, next(turns)))

            return timed(settle, units)

        for query in ("", "?hands=none"):
            ours, theirs = batches(1000, 1, 1000, query), pokerkit_ranking(requests)
            # The client's collector stays on, but need not walk pokerkit's tables and our fixtures.
            gc.freeze()
            found = compare(ours, theirs, 21)
            report(f"a batch{query} of 1,000, per showdown, beside pokerkit's ranking", found)
        found = compare(batches(100, 10, units=10), batches(1000, 1, units=1), 21)
        report("a batch of 100, beside one of 1,000", found)
