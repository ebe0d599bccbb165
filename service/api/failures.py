"""Answer whatever a route raises with a problem."""

import re

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from service.api.problems import FAILED, PROBLEM_TYPE, RefusalError, problem
from service.api.reply import LOG_FIELDS, RequestLogFields, reply
from service.api.requests.spelling import meant
from service.api.web import path_prefix, restricted
from service.json_object import Json
from service.poker.text import quote, series

_VERSION = re.compile(r"\A/v[0-9]+")


def register(app: Flask) -> None:
    app.register_error_handler(RefusalError, lambda refusal: _send(refusal.problem))
    # Flask logs any other exception, then hands it to this one as a 500.
    app.register_error_handler(HTTPException, _http_error)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    detail = FAILED if status == 500 else error.description or ""
    path = quote(path_prefix() + request.path)
    if isinstance(error, NotFound):
        detail = f"There is nothing at {path}. {_nearest_route()}"
    elif isinstance(error, MethodNotAllowed):
        error.valid_methods = sorted(error.valid_methods or ())
        usual = [method for method in error.valid_methods if method not in {"HEAD", "OPTIONS"}]
        detail = f"{path} takes {series(usual, 'or')}, not {quote(request.method)}."
    response = _send(problem(status, detail))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _nearest_route() -> str:
    # A gateway keeps /metrics private, and neither it nor the page is what a slip was aimed at.
    paths = {route.path for route in current_app.extensions["routes"]} - {"/", "/metrics"}
    by_name = {_VERSION.sub("", path): path for path in paths}
    if name := meant(_VERSION.sub("", request.path), by_name):
        return f"Did you mean {path_prefix()}{by_name[name]}?"
    return f"See {path_prefix()}/docs for the routes."


def _send(refusal: Json) -> Response:
    if refusal["errors"]:
        request.environ[LOG_FIELDS] = RequestLogFields(error_code=refusal["errors"][0]["code"])
    return restricted(reply(refusal, refusal["status"], PROBLEM_TYPE))
