"""`omaha-hilo serve`"""

import os
from collections.abc import Mapping

from service.server.settings import SettingError, read_app_settings, read_server_settings


def serve(flags: Mapping[str, str | None]) -> None:
    if os.name != "posix":
        raise SettingError(
            "the server needs a Unix: on Windows, use WSL, the container image, "
            "or `waitress-serve --call service:create_app`"
        )
    app_settings, server_settings = read_app_settings(flags), read_server_settings(flags)

    # The import is late, since gunicorn fails on a WEB_CONCURRENCY that is empty or overridden.
    os.environ.pop("WEB_CONCURRENCY", None)
    from service.server import runner

    runner.serve(server_settings, app_settings)
