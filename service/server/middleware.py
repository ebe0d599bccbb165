"""WSGI middleware that gives every request an id, a log line and a count in the metrics."""

import re
from collections.abc import Collection, Iterable
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.api.responses import LOG_FIELDS, RequestLogFields
from service.server.logs import REQUEST_ID, log_request, warn_once
from service.server.metrics import Metrics

_WELL_FORMED_ID = re.compile(r"[A-Za-z0-9._:=+/@-]{1,128}")
# A version 00 header ends with its flags, but a later version may have more parts.
_TRACEPARENT = re.compile(
    r"(?!ff|00.{54})[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}(?:-.*)?"
)
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})


class RequestLogMiddleware:
    """Logs and counts each request. The labels come from fixed sets, and never from the client."""

    def __init__(self, app: WSGIApplication, rules: Collection[str], metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics
        self._routes = {rule for rule in rules if "<" not in rule}
        # A rule that ends in a variable, such as /static/<name>, is found by its first segment.
        self._folders = {
            rule.partition("<")[0]: rule.replace("<path:", "<") for rule in rules if "<" in rule
        }

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _WELL_FORMED_ID.fullmatch(request_id):
            request_id = f"{getrandbits(128):032x}"  # Python reseeds in each forked worker.
        environ[REQUEST_ID] = request_id

        def respond(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            self._record(environ, int(status[:3]), perf_counter() - started)
            return start_response(status, [*headers, ("X-Request-ID", request_id)], exc_info)

        return self._app(environ, respond)

    def _record(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "OTHER"
        route = "/" + environ.get("PATH_INFO", "").lstrip("/")  # Werkzeug reads a path this way.
        if route not in self._routes:
            route = self._folders.get(route[: route.find("/", 1) + 1], "unmatched")
        self._metrics.count_request(method, route, status, seconds)
        line = {
            "request_id": environ[REQUEST_ID],
            "method": method,
            "route": route,
            "status": status,
            "duration_ms": round(seconds * 1000, 3),
        }
        fields = environ.get(LOG_FIELDS) or RequestLogFields()
        if fields.is_batch:
            line["refused"] = fields.refused
            self._metrics.count_showdowns(fields.settled, fields.refused)
        if fields.error_code:
            line["error_code"] = fields.error_code
        if trace := _TRACEPARENT.fullmatch(environ.get("HTTP_TRACEPARENT", "")):
            line["trace_id"] = trace[1]
        level = "warning" if status >= 400 or fields.error_code else "info"
        if not log_request("error" if status >= 500 else level, line):
            warn_once("Dropping request log lines, since stdout is full or closed.")
            self._metrics.count_dropped_line()
