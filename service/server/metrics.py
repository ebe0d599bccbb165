"""Prometheus metrics. A failure to count a request never fails the request.

If `PROMETHEUS_MULTIPROC_DIR` is set before this module is imported, each worker counts in its own
files there, and a scrape adds them up. A dead worker's counters stay, so no count ever falls.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any, Literal

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

from service.server.logs import warn_once
from service.version import VERSION

_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)
_MIN_FREE_BYTES = 256 * 2**10


class Metrics:
    """The service's counters and gauges."""

    def __init__(self) -> None:
        self._registry, self._folder = CollectorRegistry(), os.getenv("PROMETHEUS_MULTIPROC_DIR")
        if self._folder:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        registry = None if self._folder else self._registry
        counter, gauge = partial(Counter, registry=registry), partial(Gauge, registry=registry)
        labels = ["method", "route"]
        self._requests = counter("http_requests_total", "Requests served.", [*labels, "status"])
        self._durations = Histogram(
            "http_request_duration_seconds",
            "Time from a request's headers to its response.",
            labels,
            buckets=_BUCKETS,
            registry=registry,
        )
        self._dropped = counter("log_lines_dropped_total", "Log lines that stdout could not take.")
        self._showdowns = counter("batch_showdowns_total", "Showdowns in batches.", ["outcome"])
        self._heavy = {
            state: gauge(
                f"heavy_requests_{state}", f"Heavy requests {state}.", multiprocess_mode="livesum"
            )
            for state in ("running", "waiting")
        }
        build = gauge("omaha_hilo_build_info", "The release.", ["version"], multiprocess_mode="max")
        build.labels(VERSION).set(1)
        self._series = cache(self._open_series)
        self.count_showdowns(0, 0)  # Both outcomes are listed from the start.

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._update(self._requests, (method, route, status), "inc", 1)
        self._update(self._durations, (method, route), "observe", seconds)

    def count_showdowns(self, settled: int, refused: int) -> None:
        self._update(self._showdowns, ("settled",), "inc", settled)
        self._update(self._showdowns, ("refused",), "inc", refused)

    def count_dropped_line(self) -> None:
        self._update(self._dropped, (), "inc", 1)

    @contextmanager
    def heavy_request(self, state: Literal["running", "waiting"]) -> Iterator[None]:
        """Count a heavy request as running or waiting for the length of a `with` block."""
        self._update(self._heavy[state], (), "inc", 1)
        try:
            yield
        finally:
            self._update(self._heavy[state], (), "dec", 1)

    def forget_worker(self, pid: int) -> None:
        """Take a dead worker's requests out of the gauges."""
        with suppress(OSError):
            mark_process_dead(pid)  # type: ignore[no-untyped-call]

    def read(self) -> bytes:
        """Return every metric in Prometheus's text format."""
        return generate_latest(self._registry)

    def _update(self, metric: Any, labels: tuple[object, ...], method: str, amount: float) -> None:
        try:
            getattr(self._series(os.getpid(), metric, labels), method)(amount)
        except Exception:  # After one OSError, prometheus-client fails in other ways too.
            warn_once("Metrics are incomplete, since their folder is full or cannot be written.")

    def _open_series(self, pid: int, metric: Any, labels: tuple[object, ...]) -> Any:
        # A process's first use of a series extends a memory-mapped file. On a full disk, that
        # would kill the process with SIGBUS.
        if self._folder and shutil.disk_usage(self._folder).free < _MIN_FREE_BYTES:
            raise OSError("The metrics folder is full.")
        return metric.labels(*labels) if labels else metric
