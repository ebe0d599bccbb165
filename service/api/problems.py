"""Every failure, as an RFC 9457 problem."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any

import orjson
from flask import Flask, Response, current_app, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import HTTP_STATUS_CODES

from service.api.json_response import JsonResponse
from service.api.limits import MAX_ERRORS, MAX_ERRORS_BYTES
from service.api.schemas.complaints import faults_of
from service.poker.faults import Code, Fault, InvalidHandError
from service.poker.text import clip, counted, pointer, quote, series

PROBLEM_TYPE = "application/problem+json"

_TITLES = {**HTTP_STATUS_CODES, 413: "Content Too Large", 422: "Unprocessable Content"}


class BodyError(Exception):
    """The body could not be read as JSON."""

    def __init__(self, status: int, code: Code, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.fault = Fault((), code, detail)


def register(app: Flask) -> None:
    app.register_error_handler(BodyError, lambda e: _send(_with_faults(e.status, [e.fault])))
    app.register_error_handler(ValidationError, lambda e: _send(unprocessable(e)))
    app.register_error_handler(InvalidHandError, lambda e: _send(unprocessable(e)))
    # Flask logs any other exception, then hands it to this one as a 500.
    app.register_error_handler(HTTPException, _http_error)


def unprocessable(error: ValidationError | InvalidHandError) -> dict[str, Any]:
    """The problem with JSON that breaks the contract."""
    faults = error.faults if isinstance(error, InvalidHandError) else faults_of(error.messages)
    return _with_faults(422, faults)


def _with_faults(status: int, faults: Iterable[Fault]) -> dict[str, Any]:
    found = [
        {"pointer": pointer(path), "code": code, "detail": detail}
        for path, code, detail in islice(faults, MAX_ERRORS + 1)
    ]
    listed = found[:MAX_ERRORS]
    while len(orjson.dumps(listed)) > MAX_ERRORS_BYTES:
        listed.pop()
    detail = listed[0]["detail"]
    if len(listed) < len(found):
        detail += f" Only the first {len(listed)} errors are listed."
    elif len(listed) > 1:
        detail += f" See `errors` for {counted(len(listed) - 1, 'more error')}."
    return problem(status, detail, listed)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    detail = error.description or ""
    if isinstance(error, NotFound):
        detail = f"There is nothing at {quote(request.path)}. {_nearest_route()}"
    elif isinstance(error, MethodNotAllowed):
        allowed = sorted(error.valid_methods or ())
        usual = [method for method in allowed if method not in {"HEAD", "OPTIONS"}]
        detail = f"{quote(request.path)} takes {series(usual, 'or')}, not {quote(request.method)}."
        response = _send(problem(status, detail))
        response.allow.update(allowed)
        return response
    elif status == 500:
        detail = "The service failed, and nothing was settled. Report this with the X-Request-ID."
    return _send(problem(status, detail))


def _nearest_route() -> str:
    routes = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
    near = get_close_matches(clip(request.path), routes, n=1, cutoff=0.75)
    return f"Did you mean {near[0]}?" if near else "See /docs for the routes."


def problem(status: int, detail: str, errors: Sequence[object] = ()) -> dict[str, Any]:
    return {
        "type": "about:blank",
        "title": _TITLES[status],
        "status": status,
        "detail": detail,
        "errors": list(errors),
    }


def _send(refusal: dict[str, Any]) -> Response:
    return JsonResponse(refusal, refusal["status"], PROBLEM_TYPE)
