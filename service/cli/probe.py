"""The image's health check. It calls the server that process 1, or another named process, runs."""

import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from service.server.settings import APP_OPTIONS, SERVER_OPTIONS, read_settings


def main(process: str = "1") -> None:
    """Exit with a message unless `/healthz` returns 200."""
    host, port = read_settings(SERVER_OPTIONS + APP_OPTIONS, _serve_flags(process))["bind"]
    host = "127.0.0.1" if host in ("0.0.0.0", "::") else host  # The address ::1 may not exist.
    with closing(HTTPConnection(host, port, timeout=4)) as connection:
        try:
            connection.request("GET", "/healthz")
            if (status := connection.getresponse().status) != 200:
                sys.exit(f"/healthz returned {status}")
        except (OSError, HTTPException) as error:
            sys.exit(f"no response on port {port}: {error}")


def _serve_flags(process: str) -> list[str]:
    """Find the flags of `serve` in a process, or in its child if it is an init or a shell."""
    processes = [process]
    with suppress(OSError):
        processes += Path(f"/proc/{process}/task/{process}/children").read_text().split()
    for pid in processes:
        with suppress(OSError, ValueError):
            words = Path(f"/proc/{pid}/cmdline").read_text().split("\0")[:-1]
            return words[words.index("serve") + 1 :]
    return []


if __name__ == "__main__":
    main(*sys.argv[1:2])
