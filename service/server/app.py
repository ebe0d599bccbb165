"""Add logs, metrics, CORS and proxy support to the API."""

import errno
import logging
import re
from wsgiref.types import WSGIApplication

from flask import Flask, Response, current_app, has_request_context, request
from flask.typing import ResponseReturnValue
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api.app import create_api
from service.api.heavy import HeavyRequest, RunHeavy, run_here
from service.server.errors import OUT_OF_RESOURCES, UnavailableError
from service.server.logs import LOGGER, REQUEST_ID, log_as_json
from service.server.metrics import Metrics
from service.server.middleware import RequestLogMiddleware
from service.server.settings import AppSettings, unknown_variables


def build_app(settings: AppSettings, metrics: Metrics, run_heavy: RunHeavy | None = None) -> Flask:
    """Build the application. Without `run_heavy`, it runs heavy requests in its own process."""

    def run_and_count(heavy: HeavyRequest) -> Response:
        with metrics.heavy_request("running"):
            return run_here(heavy)

    log_as_json(LOGGER)
    LOGGER.addFilter(_add_request_id)
    for warning in unknown_variables():
        LOGGER.warning(warning)
    app = create_api(run_heavy=run_heavy or run_and_count, read_metrics=metrics.read)
    app.config["IGNORED_PARAMETERS"] = frozenset(settings.ignore_parameters)
    app.register_error_handler(OSError, _handle_os_error)
    if settings.cors_origins:
        _allow_origins(app, settings.cors_origins)

    wsgi: WSGIApplication = app.wsgi_app
    if settings.trust_proxy:
        wsgi = ProxyFix(wsgi, x_for=1, x_proto=1, x_host=1, x_port=1, x_prefix=1)
    rules = [rule.rule for rule in app.url_map.iter_rules()]
    app.wsgi_app = RequestLogMiddleware(wsgi, rules, metrics)  # type: ignore[method-assign]
    return app


def _add_request_id(record: logging.LogRecord) -> bool:
    if has_request_context():
        record.request_id = request.environ.get(REQUEST_ID)
    return True


def _handle_os_error(error: OSError) -> ResponseReturnValue:
    if error.errno not in (errno.EMFILE, errno.ENFILE):
        raise error
    return current_app.handle_http_exception(UnavailableError(OUT_OF_RESOURCES))


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    # Flask-Cors would read an origin with a bracket as a pattern, so it is given exact patterns.
    patterns = [re.compile(".+" if o == "*" else re.escape(o) + r"\Z") for o in origins]
    CORS(
        app,
        resources=["/v1/.*", "/openapi.*", "/healthz"],
        origins=patterns,
        methods=["GET", "POST"],
        expose_headers=["X-Request-ID"],
        max_age=3600,
        always_send=False,
    )
