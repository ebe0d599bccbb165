"""Logs as JSON lines: requests on stdout, all else on stderr. Cards and bodies never appear."""

import logging
import os
import traceback
from contextlib import suppress
from datetime import UTC, datetime

import orjson

_STDOUT = 1
_OPTIONS = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z

REQUEST_ID = "omaha_hilo.request_id"  # its key in the WSGI environment


def log_request(request_id: str, method: str, route: str, status: int, seconds: float) -> None:
    line = {
        "time": datetime.now(UTC),
        "request_id": request_id,
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": round(seconds * 1000, 3),
    }
    # One write keeps workers' lines apart, at a fraction of the cost of `logging`.
    # A full disk or a closed pipe must not cost the caller their answer.
    with suppress(OSError):
        os.write(_STDOUT, orjson.dumps(line, option=_OPTIONS))


class JsonFormatter(logging.Formatter):
    """Formats gunicorn's and Flask's own messages."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage().encode(errors="replace").decode(),
        }
        if request_id := getattr(record, "request_id", None):
            line["request_id"] = request_id
        if record.exc_info and (error := record.exc_info[1]):
            # The exception's own message is left out, since it may quote the request.
            line["error"] = type(error).__name__
            line["traceback"] = "".join(traceback.format_tb(error.__traceback__))
        return orjson.dumps(line, option=orjson.OPT_UTC_Z).decode()


def log_as_json(logger: logging.Logger) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logger.handlers = [handler]
    logger.propagate = False
