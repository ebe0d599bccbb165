"""What a helper does: answer one request at a time, within limits on memory and time."""

import gc
import os
import resource
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from flask import request

from service.api.app import create_api
from service.api.problems import RequestError, bad_body
from service.api.responses import LOG_FIELDS, PackedBody, RequestLogFields
from service.server.logs import HelperFailedError

MAX_HELPER_MIB = 300  # counting what it shares with its worker
MAX_HELPER_SECONDS = 100
_MAX_GROWTH_MIB = 40  # of one that is used again. The largest request still fits on top of that.
_NICENESS = 5

APP = create_api()  # It has no helpers of its own, so it does the work itself.


class Question(NamedTuple):
    """What a helper is sent first. The body follows in blocks, and then an empty one."""

    path: str
    query: bytes


class HelperResponse(NamedTuple):
    """The parts of a response, in a form that can be pickled."""

    status: int
    headers: list[tuple[str, str]]
    body: PackedBody
    log_fields: RequestLogFields | None


class Report(NamedTuple):
    """What a helper sends back."""

    answer: HelperResponse | Exception
    is_spent: bool  # it has grown, so what it has done could cost the next request its memory


def over_the_limit(limit: str) -> RequestError:
    detail = f"The request needs over the limit of {limit}. Send it in smaller parts."
    return bad_body(422, "out_of_range", detail)


def can_cap_memory() -> bool:
    """Try the cap in a process of its own, since it cannot be lifted again."""
    if (trial := os.fork()) == 0:
        os._exit(0 if _cap_memory() else 1)
    return os.waitpid(trial, 0)[1] == 0


def answer_all(connection: Connection) -> None:
    _cap_memory()
    with suppress(OSError):
        os.nice(_NICENESS)
    gc.set_threshold(50_000)  # at the usual 700, a large body would be walked again and again
    most = _peak_mebibytes() + _MAX_GROWTH_MIB
    while True:
        question: Question = connection.recv()
        signal.alarm(2 * MAX_HELPER_SECONDS)  # in case the forker is killed, and cannot end this
        answer = _answer(question, b"".join(iter(connection.recv_bytes, b"")))
        connection.send(Report(answer, is_spent=_peak_mebibytes() > most))
        signal.alarm(0)
        del answer


def _peak_mebibytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def _answer(question: Question, body: bytes) -> HelperResponse | Exception:
    try:
        with APP.test_request_context(
            question.path, method="POST", query_string=question.query.decode("latin-1"), data=body
        ):
            response = APP.full_dispatch_request()
            blocks = response.response
            packed = blocks if isinstance(blocks, PackedBody) else PackedBody([response.data], [])
            log_fields = request.environ.get(LOG_FIELDS)
        return HelperResponse(response.status_code, list(response.headers), packed, log_fields)
    except MemoryError:
        pass  # its traceback keeps all that memory in use until this block is left
    except Exception as error:
        steps = "".join(traceback.format_tb(error.__traceback__))
        return HelperFailedError(f"{type(error).__name__} in the helper:\n{steps}")
    return over_the_limit(f"{MAX_HELPER_MIB} MiB of memory")


def _cap_memory() -> bool:
    try:
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_HELPER_MIB * 2**20,) * 2)
    except (ValueError, OSError):  # as on a Mac, or under a hard limit that is lower
        return False
    return True
