"""The Flask application, without the logs, metrics and gateway support that `server` adds."""

from collections.abc import Callable
from functools import partial

from flask import Flask, request

from service.api import failures
from service.api.endpoint import Route
from service.api.endpoints import ROUTES
from service.api.heavy import RunHeavy, run_here
from service.api.web import web


def create_api(
    routes: tuple[Route, ...] = ROUTES,
    run_heavy: RunHeavy = run_here,
    read_metrics: Callable[[], bytes] = bytes,
) -> Flask:
    app = Flask("service", static_folder=None)
    app.url_map.merge_slashes = False  # a 404 that names the route, not a redirect in HTML
    app.extensions |= {"routes": routes, "read_metrics": read_metrics}
    for route in routes:
        view = partial(route.respond, request, run_heavy)
        app.add_url_rule(route.path, route.operation_id, view, methods=[route.method])
    app.register_blueprint(web)
    failures.register(app)
    return app
