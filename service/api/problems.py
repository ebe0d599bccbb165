"""Every failure, as an RFC 9457 problem."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any

import orjson
from flask import Flask, Response, current_app, request
from marshmallow import Schema
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import HTTP_STATUS_CODES

from service.api.errors import Error, ErrorCode, from_game, pointer
from service.api.fields import documented
from service.api.limits import MAX_REQUEST_LINE_BYTES
from service.api.reply import json_reply
from service.api.web import restricted
from service.json_object import Json
from service.poker.faults import InvalidHandError
from service.poker.text import clip, counted, quote, series

MAX_ERRORS = 20
MAX_ERRORS_BYTES = 8000  # leaves room for the rest of a problem within 10 KB
ERROR_CODE = "omaha_hilo.error_code"  # in the WSGI environment: a refusal's first, for the log

PROBLEM_TYPE = "application/problem+json"
URL_TOO_LONG = f"The request line is over {MAX_REQUEST_LINE_BYTES} bytes. Send a shorter URL."
FAILED = "The service failed, and nothing was settled. Report this with the X-Request-ID."

_TITLES = {
    **HTTP_STATUS_CODES,
    413: "Content Too Large",
    414: "URI Too Long",
    422: "Unprocessable Content",
    499: "Client Closed Request",
}


class FaultSchema(Schema):
    """One thing that is wrong with a request."""

    pointer = documented.text("A JSON pointer to the value. A query parameter is `/name`.")
    code = documented.choice(ErrorCode, "What is wrong, for programs.")
    detail = documented.text("What is wrong, where, and what to send instead.")
    message = documented.text(
        "For a fault in the cards or the game: what is wrong, in words for whoever typed the hand.",
        required=False,
    )


class ProblemSchema(Schema):
    """An RFC 9457 problem."""

    type = documented.text("Always `about:blank`.")
    title = documented.text("The name of the status.")
    status = documented.count("The HTTP status.", 400, 599)
    detail = documented.text("The first error, for people.")
    errors = documented.many(
        FaultSchema, f"Up to {MAX_ERRORS} errors. Empty if no body or parameter is at fault."
    )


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


def refusal_of(error: InvalidHandError, sent: Any) -> RefusalError:
    return RefusalError(422, (from_game(fault, sent) for fault in error.faults))


def problem(status: int, detail: str, errors: Sequence[object] = ()) -> Json:
    return {
        "type": "about:blank",
        "title": _TITLES[status],
        "status": status,
        "detail": detail,
        "errors": list(errors),
    }


def register(app: Flask) -> None:
    app.register_error_handler(RefusalError, lambda refusal: _send(refusal.problem))
    # Flask logs any other exception, then hands it to this one as a 500.
    app.register_error_handler(HTTPException, _http_error)


def _show_error(error: Error) -> Json:
    shown = {"pointer": pointer(error.path), "code": error.code, "detail": error.detail}
    return shown | {"message": error.message} if error.message else shown


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    detail = FAILED if status == 500 else error.description or ""
    if isinstance(error, NotFound):
        detail = f"There is nothing at {quote(request.path)}. {_nearest_route()}"
    elif isinstance(error, MethodNotAllowed):
        error.valid_methods = sorted(error.valid_methods or ())
        usual = [method for method in error.valid_methods if method not in {"HEAD", "OPTIONS"}]
        detail = f"{quote(request.path)} takes {series(usual, 'or')}, not {quote(request.method)}."
    response = _send(problem(status, detail))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _nearest_route() -> str:
    routes = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
    near = get_close_matches(clip(request.path), routes, n=1, cutoff=0.75)
    return f"Did you mean {near[0]}?" if near else "See /docs for the routes."


def _send(refusal: Json) -> Response:
    if refusal["errors"]:
        request.environ[ERROR_CODE] = refusal["errors"][0]["code"]
    return restricted(json_reply(refusal, refusal["status"], PROBLEM_TYPE))
