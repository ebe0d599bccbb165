"""A helper process, which runs one heavy request at a time within limits on memory and CPU time."""

import os
import pickle
import resource
import signal
import sys
import traceback
from contextlib import suppress
from io import BytesIO
from itertools import product
from socket import socket
from typing import Any, NamedTuple, Self, cast, get_args

from flask import Flask

from service.api.heavy import run_here
from service.api.problems import RequestError, bad_body
from service.api.responses import LOG_FIELDS, PackedBody, RequestLogFields
from service.histories.formats.shared.text_parser import compile_parsers
from service.poker.equity.starting_hands import ORDERED_SIZES, ordering
from service.poker.hands.low import prepare_every_low
from service.poker.table import Game
from service.server.errors import HelperFailedError

MAX_HELPER_MIB = 350  # This includes the memory that a helper shares with its worker.
MAX_CPU_SECONDS = 100
_MAX_GROWTH_MIB = 40  # A helper that has grown by less still has room for the largest request.


class HelperRequest(NamedTuple):
    """A request as it is sent to a helper: a WSGI environment, and the body in blocks."""

    environ: dict[str, Any]
    body: list[bytes]

    @classmethod
    def copy_of(cls, environ: dict[str, Any], body: list[bytes]) -> Self:
        copy = {key: value for key, value in environ.items() if isinstance(value, str)}
        copy.pop("HTTP_TRANSFER_ENCODING", None)
        return cls(copy | {"CONTENT_LENGTH": str(sum(map(len, body)))}, body)


class HelperResponse(NamedTuple):
    """The parts of a successful response, in a form that can be pickled."""

    headers: list[tuple[str, str]]
    body: PackedBody
    log_fields: RequestLogFields | None


class _OutOfTime(BaseException):
    """The CPU timer has expired. This is not an `Exception`, so that no handler swallows it."""


def warm_up(app: Flask) -> None:
    """Build the tables that are otherwise built on first use, so that every helper shares them."""
    compile_parsers()
    prepare_every_low()
    for game, size in product(get_args(Game), ORDERED_SIZES):
        ordering(game, size)
    with app.test_request_context("/openapi.json"):  # The document's examples run every route.
        app.dispatch_request()


def can_cap_memory() -> bool:
    """Say whether the system caps memory. A child tries it, because a cap cannot be lifted."""
    if (child := os.fork()) == 0:
        os._exit(0 if _cap_memory() else 1)
    return os.waitpid(child, 0)[1] == 0


def serve_requests(app: Flask, connection: socket) -> None:
    """Reply to each request with a pickled result, and whether this process may be used again."""
    app.extensions["run_heavy"] = run_here  # This process has its own copy of the application.
    _cap_memory()
    with suppress(OSError):
        os.nice(5)  # The worker's small requests get the CPU first.
    signal.signal(signal.SIGPROF, _raise_out_of_time)
    max_peak = _peak_mebibytes() + _MAX_GROWTH_MIB
    connection.setblocking(True)
    with connection.makefile("rwb") as stream:
        while True:
            environ = pickle.load(stream)
            environ["wsgi.input"] = BytesIO(stream.read(int(environ["CONTENT_LENGTH"])))
            result, is_reusable = _try_to_respond(app, environ)
            pickle.dump((result, is_reusable and _peak_mebibytes() <= max_peak), stream)
            stream.flush()
            del environ, result


def _try_to_respond(app: Flask, environ: dict[str, Any]) -> tuple[object, bool]:
    """Return the response or the error, and whether this process is still fit for use."""
    try:
        return _respond(app, environ), True
    except RequestError as error:
        return error, True
    except _OutOfTime:
        limit = f"{MAX_CPU_SECONDS} seconds of CPU time"
    except MemoryError:  # The traceback keeps the memory in use until this block ends.
        limit = f"{MAX_HELPER_MIB} MiB of memory"
    except Exception as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        return HelperFailedError(f"{type(error).__name__} in the helper:\n{frames}"), False
    detail = f"The request needs over the limit of {limit}. Send it in smaller parts."
    return bad_body(422, "out_of_range", detail), False


def _respond(app: Flask, environ: dict[str, Any]) -> HelperResponse:
    signal.setitimer(signal.ITIMER_PROF, MAX_CPU_SECONDS)
    try:
        with app.request_context(environ):
            response = app.make_response(app.dispatch_request())
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    body = cast(PackedBody, response.response)
    return HelperResponse(list(response.headers), body, environ.get(LOG_FIELDS))


def _raise_out_of_time(*_: object) -> None:
    raise _OutOfTime


def _peak_mebibytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def _cap_memory() -> bool:
    try:
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_HELPER_MIB * 2**20,) * 2)
    except (ValueError, OSError):  # macOS refuses the cap, and so does a lower hard limit.
        return False
    return True
