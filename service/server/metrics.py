"""Prometheus metrics. A failure to count never costs an answer.

With `PROMETHEUS_MULTIPROC_DIR` set before this module is imported, each worker counts in a file
there, and a scrape sums them all. A dead worker's counters stay, so no count ever falls.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

from service.api.responses import RequestLogFields
from service.server.logs import warn_once
from service.version import VERSION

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
        showdowns = Counter(
            "batch_showdowns_total", "Showdowns in batches.", ["outcome"], registry=registry
        )
        self._settled, self._refused = showdowns.labels("settled"), showdowns.labels("refused")
        self._running, self._waiting = (
            Gauge(
                f"heavy_requests_{state}",
                f"Heavy requests that are {state}.",
                registry=registry,
                multiprocess_mode="livesum",
            )
            for state in ("running", "waiting")
        )
        Gauge(
            "omaha_hilo_build_info",
            "The release.",
            ["version"],
            registry=registry,
            multiprocess_mode="max",
        ).labels(VERSION).set(1)
        self._series = cache(self._find_series)

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        def count() -> None:
            requests, latency = self._series(method, route, status)
            requests.inc()
            latency.observe(seconds)

        _attempt(count)

    def count_showdowns(self, log_fields: RequestLogFields) -> None:
        _attempt(lambda: self._settled.inc(log_fields.settled))
        _attempt(lambda: self._refused.inc(log_fields.refused))

    def count_dropped_line(self) -> None:
        _attempt(self._dropped.inc)

    def running(self) -> AbstractContextManager[None]:
        return _counted_in(self._running)

    def waiting(self) -> AbstractContextManager[None]:
        return _counted_in(self._waiting)

    def forget_worker(self, pid: int) -> None:
        """Take a dead worker's requests out of the gauges."""
        with suppress(OSError):
            mark_process_dead(pid)  # type: ignore[no-untyped-call]

    def read(self) -> bytes:
        return generate_latest(self._registry)

    def _find_series(self, method: str, route: str, status: int) -> tuple[Counter, Histogram]:
        return self._requests.labels(method, route, status), self._latency.labels(method, route)


@contextmanager
def _counted_in(gauge: Gauge) -> Iterator[None]:
    _attempt(gauge.inc)
    try:
        yield
    finally:
        _attempt(gauge.dec)


def _attempt(count: Callable[[], None]) -> None:
    try:
        count()
    except Exception:  # after one OSError, prometheus-client fails in other ways too
        warn_once("Metrics are incomplete, since their folder cannot be written.")
