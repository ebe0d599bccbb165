"""The Flask application, without the logs, metrics and gateway support that `server` adds."""

from flask import Flask, Request
from flask.sessions import NullSession, SecureCookieSessionInterface
from werkzeug.routing import MapAdapter

from service.api import problems
from service.api.pages import pages
from service.api.routes import routes


class _NoSessions(SecureCookieSessionInterface):
    """Spares each request the making of a session that it never uses."""

    _EMPTY = NullSession()

    def open_session(self, *_: object) -> NullSession:
        return self._EMPTY


class _Api(Flask):
    session_interface = _NoSessions()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        # Routes depend on the path alone, so Flask's parsing and checking of the host is skipped.
        if request is None:
            return None
        root, scheme = request.root_path, request.scheme
        return MapAdapter(self.url_map, "", root, "", scheme, request.path, request.method)


def create_api() -> Flask:
    app = _Api("service", static_folder=None)
    app.url_map.merge_slashes = False  # a 404 that names the route, not a redirect in HTML
    app.register_blueprint(routes)
    app.register_blueprint(pages)
    problems.register(app)
    return app
