"""Behave as other filters do when a stream is closed, full or gone."""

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
    if sys.stderr:
        with suppress(OSError):
            print(f"omaha-hilo: {printable(message)}", file=sys.stderr)


def run_with_safe_output(command: Callable[[], int]) -> int:
    """Run a command that prints, and return its exit status."""
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, "stdout is closed")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Left alone, Windows would write to a pipe or a file in its ANSI code page.
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        status = command()
        sys.stdout.flush()
    except OSError as error:
        if isinstance(error, BrokenPipeError) and hasattr(signal, "SIGPIPE"):
            # End quietly on `| head`. Set any earlier, this would hide the death of a job too.
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.raise_signal(signal.SIGPIPE)
        print_error(f"cannot write the output: {error.strerror}")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try again as it exits
        return CANNOT_RUN
    return status
