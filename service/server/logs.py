"""Write logs as JSON lines: requests to stdout, and everything else to stderr.

Cards and bodies never appear in a log, and no write ever waits for the log's reader.
"""

import logging
import os
import select
import stat
import sys
import traceback
from datetime import UTC, datetime
from functools import cache

import orjson

from service.json_object import Json
from service.server.errors import HelperFailedError

REQUEST_ID = "omaha_hilo.request_id"  # the key of a request's id in the WSGI environment
LOGGER = logging.getLogger("service")  # Flask uses this logger too.
warn_once = cache(LOGGER.warning)

_STDOUT, _STDERR = 1, 2
# A pipe that is ready takes this much at once, which keeps the workers' lines apart. Windows has
# no such size and cannot say whether a pipe is ready, so there a write may wait.
_PIPE_BUF: int | None = getattr(select, "PIPE_BUF", None)


def log_request(level: str, fields: Json) -> bool:
    """Log a request, and say whether it was written. The `logging` module would cost far more."""
    return _write_line(_STDOUT, {"time": datetime.now(UTC), "level": level, **fields})


def log_as_json(logger: logging.Logger) -> None:
    """Send a logger's records to stderr, and nowhere else."""
    logger.handlers = [_JsonHandler()]
    logger.propagate = False


def occupy_standard_descriptors() -> None:
    """Reopen any closed standard stream, so that its number cannot go to a socket or a file."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


class _JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage().encode(errors="replace").decode(),
        }
        if request_id := getattr(record, "request_id", None):
            line["request_id"] = request_id
        if record.exc_info and (error := record.exc_info[1]):
            # The exception's own message is left out, because it may quote the request.
            line["error"] = type(error).__name__
            in_helper = str(error) if isinstance(error, HelperFailedError) else ""
            line["traceback"] = "".join(traceback.format_tb(error.__traceback__)) + in_helper
        _write_line(_STDERR, line)


def _write_line(descriptor: int, line: Json) -> bool:
    """Write a line unless that would block. Setting O_NONBLOCK would affect other processes."""
    if (sys.__stdout__ if descriptor == _STDOUT else sys.__stderr__) is None:
        return False  # The stream was closed at the start, so its number may be another file's.
    data = orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z)
    try:
        while data:
            if _can_block(descriptor) and not select.select((), (descriptor,), (), 0)[1]:
                return False
            data = data[os.write(descriptor, data[:_PIPE_BUF]) :]
    except OSError:
        return False
    return True


@cache
def _can_block(descriptor: int) -> bool:
    return _PIPE_BUF is not None and not stat.S_ISREG(os.fstat(descriptor).st_mode)
