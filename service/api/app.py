"""The Flask application, without the logs, metrics and gateway support that `server` adds."""

from functools import partial

from flask import Flask, request

from service.api import problems
from service.api.endpoint import Route
from service.api.endpoints import ROUTES
from service.api.heavy import HeavyLine
from service.api.web import web


def create_api(routes: tuple[Route, ...] = ROUTES) -> Flask:
    app = Flask("service", static_folder=None)
    app.url_map.merge_slashes = False  # a 404 that names the route, not a redirect in HTML
    app.extensions["routes"] = routes
    app.extensions["heavy_line"] = line = HeavyLine()
    for route in routes:
        view = partial(route.respond, request, line)
        app.add_url_rule(route.path, route.operation_id, view, methods=[route.method])
    app.register_blueprint(web)
    problems.register(app)
    return app
