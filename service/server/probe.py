"""The image's health check: exit 0 if the service answers.

It looks where the container's command listens: process 1, or the one named as an argument.
"""

import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import pairwise
from pathlib import Path

from service.server.settings import read_server_settings

_EVERYWHERE = ("0.0.0.0", "::")  # the second takes IPv4 too, where ::1 may not exist


def main(process: str = "1") -> None:
    host, port = read_server_settings({"bind": _bind_flag(process)}).bind
    host = "127.0.0.1" if host in _EVERYWHERE else host
    with closing(HTTPConnection(host, port, timeout=4)) as connection:
        try:
            connection.request("GET", "/healthz")
            status = connection.getresponse().status
        except (OSError, HTTPException) as error:
            sys.exit(f"no answer on port {port}: {error}")
    if status != 200:
        sys.exit(f"/healthz answered {status}")


def _bind_flag(process: str) -> str | None:
    """Find `--bind` in a process's command, or in a child's if it is an init or a shell."""
    processes = [process]
    with suppress(OSError):
        processes += Path(f"/proc/{process}/task/{process}/children").read_text().split()
    for each in processes:
        with suppress(OSError, UnicodeError):
            command = Path(f"/proc/{each}/cmdline").read_text().replace("--bind=", "--bind\0")
            words = command.split("\0")
            values = [value for flag, value in pairwise(words) if flag == "--bind"]
            if values and "serve" in words:
                return values[-1]
    return None


if __name__ == "__main__":
    main(*sys.argv[1:2])
