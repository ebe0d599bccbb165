"""Write to stdout and stderr without ever waiting for their reader."""

import os
import select
import stat
import sys
from functools import cache

STDOUT, STDERR = 1, 2

# A pipe that is ready takes so much at once, and keeps workers' lines apart. Windows has no such
# size, and cannot say whether a pipe is ready, so there a write may wait.
_AT_ONCE: int | None = getattr(select, "PIPE_BUF", None)


def write_now(descriptor: int, data: bytes) -> bool:
    """Write without waiting, and say whether it all went. O_NONBLOCK would affect others too."""
    if (sys.__stdout__ if descriptor == STDOUT else sys.__stderr__) is None:
        return False  # it was closed at the start, and its number may now be another file's
    try:
        while data:
            if (
                _AT_ONCE
                and _has_reader(descriptor)
                and not select.select((), (descriptor,), (), 0)[1]
            ):
                return False
            data = data[os.write(descriptor, data[:_AT_ONCE]) :]
    except OSError:
        return False
    return True


@cache
def _has_reader(descriptor: int) -> bool:
    return not stat.S_ISREG(os.fstat(descriptor).st_mode)


def occupy_standard_descriptors() -> None:
    """Keep a closed stream's number from going to a socket or a file of ours."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= STDERR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
