"""The Flask application, without the logs, metrics and gateway support that `server` adds."""

from collections.abc import Callable

from flask import Flask, Request, Response
from flask import request as current_request
from werkzeug.routing import MapAdapter

from service.api import problems
from service.api.endpoint import Route
from service.api.endpoints import ROUTES
from service.api.heavy import Line, Turn
from service.api.web import web


class _Api(Flask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        # Routes depend on the path alone, and parsing the host is a measurable part of a showdown
        # (docs/performance.md). Whoever sets TRUSTED_HOSTS gets Flask's own, which checks it.
        if request is None or self.config["TRUSTED_HOSTS"] is not None:
            return super().create_url_adapter(request)
        root, scheme = request.root_path, request.scheme
        return MapAdapter(self.url_map, "", root, "", scheme, request.path, request.method)


def create_api(routes: tuple[Route, ...] = ROUTES) -> Flask:
    app = _Api("service", static_folder=None)
    app.url_map.merge_slashes = False  # a 404 that names the route, not a redirect in HTML
    app.extensions["routes"] = routes
    app.extensions["heavy_line"] = line = Line()
    for route in routes:
        app.add_url_rule(route.path, route.operation_id, _view(route, line), methods=[route.method])
    app.register_blueprint(web)
    problems.register(app)
    return app


def _view(route: Route, line: Line) -> Callable[[], Response]:
    return lambda: route.respond(current_request, Turn(line))
