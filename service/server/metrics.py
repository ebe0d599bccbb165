"""Prometheus metrics.

With `PROMETHEUS_MULTIPROC_DIR` set before this module is imported, each worker counts in a file
there, and a scrape sums them all. A dead worker's file stays, so no count ever falls.
"""

import os
from functools import cache

from flask import Response
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        registry: CollectorRegistry | None = self._registry
        if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
            registry = None
        self._requests = Counter(
            "http_requests_total",
            "Requests answered.",
            ["method", "route", "status"],
            registry=registry,
        )
        self._latency = Histogram(
            "http_request_duration_seconds",
            "Time from a request's headers to its answer.",
            ["method", "route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self._dropped = Counter(
            "log_lines_dropped_total",
            "Request log lines that stdout could not take.",
            registry=registry,
        )
        self._series = cache(self._find_series)

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        requests, latency = self._series(method, route, status)
        requests.inc()
        latency.observe(seconds)

    def count_dropped_line(self) -> None:
        self._dropped.inc()

    def scrape(self) -> Response:
        return Response(generate_latest(self._registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    def _find_series(self, method: str, route: str, status: int) -> tuple[Counter, Histogram]:
        return self._requests.labels(method, route, status), self._latency.labels(method, route)
