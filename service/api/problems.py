"""Every failure, as an RFC 9457 problem."""

from collections.abc import Iterable, Sequence
from http import HTTPStatus
from itertools import islice
from typing import Any

import orjson

from service.api.errors import Advice, Error, ErrorCode, from_game, pointer
from service.api.limits import MAX_REQUEST_LINE_BYTES
from service.json_object import Json
from service.poker.faults import InvalidHandError
from service.poker.text import counted

MAX_ERRORS = 20
MAX_ERRORS_BYTES = 8000  # leaves room for the rest of a problem within 10 KB

PROBLEM_TYPE = "application/problem+json"
URL_TOO_LONG = f"The request line is over {MAX_REQUEST_LINE_BYTES} bytes. Send a shorter URL."
RETRY_AFTER_SECONDS = 5
SEND_AGAIN = f"and nothing was settled. Send this one again in {RETRY_AFTER_SECONDS} seconds."
BUSY = f"Too many heavy requests are waiting, {SEND_AGAIN}"
FAILED = "The service failed, and nothing was settled. Report this with the X-Request-ID."

_TITLES = {
    **{status.value: status.phrase for status in HTTPStatus},
    413: "Content Too Large",
    414: "URI Too Long",
    422: "Unprocessable Content",
    499: "Client Closed Request",
}


class RefusalError(Exception):
    """The request is at fault. Only as many errors are kept as an answer lists."""

    def __init__(self, status: int, errors: Iterable[Error]) -> None:
        found = list(islice(errors, MAX_ERRORS + 1))
        super().__init__(status, found)  # by which it is pickled, to come back from a helper
        listed = list(map(_show_error, found[:MAX_ERRORS]))
        while len(orjson.dumps(listed)) > MAX_ERRORS_BYTES:
            listed.pop()
        detail = listed[0]["detail"]
        if len(listed) < len(found):
            detail += f" Only the first {len(listed)} errors are listed."
        elif len(listed) > 1:
            detail += f" See `errors` for {counted(len(listed) - 1, 'more error')}."
        self.problem = problem(status, detail, listed)


def bad_body(status: int, code: ErrorCode, detail: str) -> RefusalError:
    return RefusalError(status, [Error((), code, detail)])


def refusal_of(error: InvalidHandError, sent: Any, advice: Advice) -> RefusalError:
    return RefusalError(422, (from_game(fault, sent, advice) for fault in error.faults))


def problem(status: int, detail: str, errors: Sequence[object] = ()) -> Json:
    return {
        "type": "about:blank",
        "title": _TITLES[status],
        "status": status,
        "detail": detail,
        "errors": list(errors),
    }


def _show_error(error: Error) -> Json:
    shown = {"pointer": pointer(error.path), "code": error.code, "detail": error.detail}
    return shown | {"message": error.message} if error.message else shown
