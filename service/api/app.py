"""The Flask application, without the logs, metrics and gateway support that `server` adds."""

from collections.abc import Callable

from flask import Flask, Response, request

from service.api import problems
from service.api.endpoint import Route
from service.api.endpoints import ROUTES
from service.api.heavy import HAS_GONE, Line, Turn, current_turn
from service.api.web import web


def create_api(routes: tuple[Route, ...] = ROUTES) -> Flask:
    app = Flask("service", static_folder=None)
    app.url_map.merge_slashes = False  # a 404 that names the route, not a redirect in HTML
    app.extensions["routes"] = routes
    app.extensions["heavy_line"] = line = Line()
    for route in routes:
        app.add_url_rule(route.path, route.operation_id, _view(route, line), methods=[route.method])
    app.register_blueprint(web)
    problems.register(app)
    return app


def _view(route: Route, line: Line) -> Callable[[], Response]:
    def view() -> Response:
        turn = Turn(line, request.environ.get(HAS_GONE))
        token = current_turn.set(turn)
        try:
            return route.respond(request, turn)
        finally:
            current_turn.reset(token)

    return view
