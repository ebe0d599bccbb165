"""Logs as JSON lines: requests on stdout, all else on stderr. Cards and bodies never appear."""

import logging
import traceback
from datetime import UTC, datetime
from functools import cache

import orjson

from service.json_object import Json
from service.server.output import STDERR, STDOUT, write_now

_OPTIONS = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z

REQUEST_ID = "omaha_hilo.request_id"  # its key in the WSGI environment

LOGGER = logging.getLogger("service")  # Flask's too, which goes by the application's name
warn_once = cache(LOGGER.warning)


class HelperFailedError(Exception):
    """A helper died, or its work raised. The message quotes nothing of the request."""


def log_request(
    request_id: str, method: str, route: str, status: int, seconds: float, more: Json
) -> bool:
    """Log a request, and say whether that was done. A line that cannot be written is dropped."""
    line = {
        "time": datetime.now(UTC),
        "level": _level(status, more),
        "request_id": request_id,
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": round(seconds * 1000, 3),
        **more,
    }
    return write_now(STDOUT, orjson.dumps(line, option=_OPTIONS))  # `logging` costs far more


def _level(status: int, more: Json) -> str:
    if status >= 500:
        return "error"
    return "warning" if status >= 400 or "error_code" in more else "info"


class JsonFormatter(logging.Formatter):
    """A formatter for gunicorn's and Flask's own messages."""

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
            in_helper = str(error) if isinstance(error, HelperFailedError) else ""
            line["traceback"] = "".join(traceback.format_tb(error.__traceback__)) + in_helper
        return orjson.dumps(line, option=orjson.OPT_UTC_Z).decode()


class _StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        write_now(STDERR, f"{self.format(record)}\n".encode())


def log_as_json(logger: logging.Logger) -> None:
    handler = _StderrHandler()
    handler.setFormatter(JsonFormatter())
    logger.handlers = [handler]
    logger.propagate = False
