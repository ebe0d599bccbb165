"""The image's health check: exit 0 if the service that the environment describes answers."""

import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from service.server.settings import read_server_settings

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def main() -> None:
    host, port = read_server_settings().bind
    with closing(HTTPConnection(_LOOPBACK.get(host, host), port, timeout=2)) as connection:
        try:
            connection.request("GET", "/healthz")
            status = connection.getresponse().status
        except (OSError, HTTPException) as error:
            sys.exit(f"no answer on port {port}: {error}")
    if status != 200:
        sys.exit(f"/healthz answered {status}")


if __name__ == "__main__":
    main()
