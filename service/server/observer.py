"""Give every request an id, a log line and a place in the metrics.

A failure to observe never costs an answer. It is reported once by each worker.
"""

import re
from collections.abc import Collection, Iterable
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.api.responses import LOG_FIELDS, RequestLogFields
from service.json_object import Json
from service.server.logs import REQUEST_ID, log_request, warn_once
from service.server.metrics import Metrics

_WELL_FORMED_ID = re.compile(r"[A-Za-z0-9._:=+/@-]{1,128}")
# Version 00 ends with its flags, and a later one may have more parts.
_TRACEPARENT = re.compile(
    r"(?!ff|00.{54})[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}(?:-.*)?"
)
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})


class Observer:
    """WSGI middleware. Its labels come from fixed sets, never from the caller."""

    def __init__(self, app: WSGIApplication, rules: Collection[str], metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics
        # A rule that ends in a variable, as /static/<name> does, is found by its first part.
        self._routes = {rule: rule for rule in rules if "<" not in rule}
        self._folders = {
            rule.partition("/<")[0]: rule.replace("<path:", "<") for rule in rules if "<" in rule
        }

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _WELL_FORMED_ID.fullmatch(request_id):
            request_id = f"{getrandbits(128):032x}"  # Python reseeds in each forked worker
        environ[REQUEST_ID] = request_id

        def respond(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            seconds = perf_counter() - started
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "OTHER"
            route, code = self._route(environ.get("PATH_INFO", "")), int(status[:3])
            log_fields = environ.get(LOG_FIELDS)
            if not log_request(
                request_id, method, route, code, seconds, _more(environ, log_fields)
            ):
                warn_once("Dropping request log lines, since stdout is full or closed.")
                self._metrics.count_dropped_line()
            self._metrics.count(method, route, code, seconds)
            if log_fields and log_fields.is_batch:
                self._metrics.count_showdowns(log_fields)
            return start_response(status, [*headers, ("X-Request-ID", request_id)], exc_info)

        return self._app(environ, respond)

    def _route(self, path: str) -> str:
        path = "/" + path.lstrip("/")  # as Werkzeug reads it
        return self._routes.get(path) or self._folders.get(path[: path.find("/", 1)], "unmatched")


def _more(environ: WSGIEnvironment, log_fields: RequestLogFields | None) -> Json:
    more: Json = {}
    if log_fields and log_fields.is_batch:
        more["refused"] = log_fields.refused
    if log_fields and log_fields.error_code:
        more["error_code"] = log_fields.error_code
    if "HTTP_TRACEPARENT" in environ and (
        trace := _TRACEPARENT.fullmatch(environ["HTTP_TRACEPARENT"])
    ):
        more["trace_id"] = trace[1]
    return more
