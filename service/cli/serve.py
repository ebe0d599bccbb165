"""`omaha-hilo serve`"""

import os
from collections.abc import Mapping
from wsgiref.types import WSGIApplication

from service.server.settings import SettingError, read_app_settings, read_server_settings


def serve(flags: Mapping[str, str | None]) -> None:
    if os.name != "posix":
        raise SettingError("the server needs a Unix: on Windows, use WSL or the container image")
    app_settings, server_settings = read_app_settings(flags), read_server_settings(flags)

    # Both imports are late: gunicorn fails on a WEB_CONCURRENCY that is empty or overridden, and
    # prometheus-client looks for the folder that the runner makes.
    os.environ.pop("WEB_CONCURRENCY", None)
    from service.server import runner

    def build() -> WSGIApplication:
        from service.server.app import build_app

        return build_app(app_settings)

    runner.serve(server_settings, build)
