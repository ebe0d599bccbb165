"""The Flask application, without the logs, metrics and gateway support that `server` adds."""

from flask import Flask
from flask.sessions import NullSession, SecureCookieSessionInterface

from service.api import problems
from service.api.pages import pages
from service.api.routes import routes


class _NoSessions(SecureCookieSessionInterface):
    """Spares each request the making of a session that it never uses."""

    _EMPTY = NullSession()

    def open_session(self, *_: object) -> NullSession:
        return self._EMPTY


def create_api() -> Flask:
    app = Flask("service", static_folder=None)
    app.session_interface = _NoSessions()
    app.url_map.merge_slashes = False  # a 404 that names the route, not a redirect in HTML
    app.register_blueprint(routes)
    app.register_blueprint(pages)
    problems.register(app)
    return app
