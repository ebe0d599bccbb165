"""The Flask application, without the logs, metrics and gateway support that `server` adds."""

import re
from collections.abc import Callable

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from service.api.heavy import RunHeavy, run_here
from service.api.limits import DEFAULT_IGNORED_PARAMETERS
from service.api.operation import declared_routes
from service.api.problems import FAILED, PROBLEM_TYPE, RequestError, problem
from service.api.responses import LOG_FIELDS, RequestLogFields, plain_response
from service.api.spelling import suggest
from service.api.views import audit, cards, history, replay, showdown, system
from service.api.web import add_security_headers, path_prefix
from service.json_object import Json
from service.poker.text import join_words, quote

_VERSION = re.compile(r"\A/v[0-9]+")


def create_api(run_heavy: RunHeavy = run_here, read_metrics: Callable[[], bytes] = bytes) -> Flask:
    """Create the application. The arguments run heavy requests and read the metrics."""
    app = Flask("service", static_folder=None)
    app.url_map.merge_slashes = False  # A doubled slash gets a 404 problem, not an HTML redirect.
    app.config["IGNORED_PARAMETERS"] = frozenset(DEFAULT_IGNORED_PARAMETERS)
    app.extensions |= {"run_heavy": run_heavy, "read_metrics": read_metrics}
    for views in (showdown, replay, history, audit, cards, system):  # the API reference's order
        app.register_blueprint(views.blueprint)
    app.register_error_handler(RequestError, lambda error: _problem_response(error.problem))
    # Flask logs any other exception, and then hands it to this handler as a 500.
    app.register_error_handler(HTTPException, _http_error)
    return app


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    detail = FAILED if status == 500 else error.description or ""
    path = quote(path_prefix() + request.path)
    if isinstance(error, NotFound):
        detail = f"There is nothing at {path}. {_nearest_route()}"
    elif isinstance(error, MethodNotAllowed):
        error.valid_methods = sorted(error.valid_methods or ())
        usual = [method for method in error.valid_methods if method not in {"HEAD", "OPTIONS"}]
        detail = f"{path} takes {join_words(usual, 'or')}, not {quote(request.method)}."
    response = _problem_response(problem(status, detail))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _nearest_route() -> str:
    # Never suggest the page, or /metrics, which a gateway keeps private.
    paths = {route.path for route in declared_routes(current_app)} - {"/", "/metrics"}
    by_name = {_VERSION.sub("", path): path for path in paths}
    if name := suggest(_VERSION.sub("", request.path), by_name):
        return f"Did you mean {path_prefix()}{by_name[name]}?"
    return f"See {path_prefix()}/docs for the routes."


def _problem_response(body: Json) -> Response:
    if body["errors"]:
        request.environ[LOG_FIELDS] = RequestLogFields(error_code=body["errors"][0]["code"])
    return add_security_headers(plain_response(body, body["status"], PROBLEM_TYPE))
