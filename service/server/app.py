"""The API with what production needs around it."""

import logging
import re
from wsgiref.types import WSGIApplication

from flask import Flask, has_request_context, request
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api.app import create_api
from service.server.logs import REQUEST_ID, log_as_json
from service.server.metrics import Metrics
from service.server.observer import Observer
from service.server.settings import AppSettings


def build_app(settings: AppSettings) -> Flask:
    app = create_api()
    log_as_json(app.logger)
    app.logger.addFilter(_add_request_id)
    metrics = Metrics()
    app.extensions["metrics"] = metrics
    if settings.cors_origins:
        _allow_origins(app, settings.cors_origins)

    wsgi: WSGIApplication = app.wsgi_app
    if settings.trust_proxy:
        wsgi = ProxyFix(wsgi, x_for=1, x_proto=1, x_host=1, x_port=1, x_prefix=1)
    rules = [rule.rule for rule in app.url_map.iter_rules()]
    app.wsgi_app = Observer(wsgi, rules, metrics, app.logger)  # type: ignore[method-assign]
    return app


def _add_request_id(record: logging.LogRecord) -> bool:
    if has_request_context():
        record.request_id = request.environ.get(REQUEST_ID)
    return True


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    # Flask-Cors takes text with a bracket in it for a pattern, so say exactly what matches.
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
