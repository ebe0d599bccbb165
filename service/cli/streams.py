"""Write to stdout and stderr as Unix tools do, even when a stream is closed or its disk is full."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from service.poker.text import printable

CANNOT_RUN = 2


def print_error(message: str) -> None:
    """Print a message to stderr after the command's name. A broken stderr is ignored."""
    if sys.stderr:
        with suppress(OSError):
            print(f"omaha-hilo: {printable(message)}", file=sys.stderr)


def run_with_safe_output(command: Callable[[], int]) -> int:
    """Run a command with UTF-8 output, and return its exit status.

    If stdout cannot be written, the status is `CANNOT_RUN`. A closed pipe ends the process quietly.
    """
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, "stdout is closed")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # By default, Windows would write to a pipe or a file in its ANSI code page.
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        status = command()
        sys.stdout.flush()
    except OSError as error:
        if isinstance(error, BrokenPipeError) and hasattr(signal, "SIGPIPE"):
            # End quietly on `| head`. Restoring SIGPIPE any earlier would hide a worker's death
            # too.
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.raise_signal(signal.SIGPIPE)
        print_error(f"cannot write the output: {error.strerror}")
        # Otherwise Python would try to flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return CANNOT_RUN
    return status
